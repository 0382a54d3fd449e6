import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../../../base/digest.ts';
import type { Scan } from '../../../../core/dataset/read/scan.ts';
import { hasUnspacedScript } from '../../../../stats/error-rate.ts';
import { readCheckFile } from '../../evidence/rules/checks.ts';
import { definitionDigest, filesRead, isFileOf } from '../../evidence/answers.ts';
import type { Check, CheckKind } from '../../evidence/schema/check.ts';

/** Raise a number whenever that kind could give an old output another value, normalisation included. */
const ALGORITHMS: Record<CheckKind, number> = {
  exact: 1,
  contains: 1,
  regex: 1,
  word_accuracy: 1,
  character_accuracy: 1,
  json: 1,
  json_schema: 1,
  program: 1,
  metric: 1,
};

/** `word_accuracy` of a script without spaces. It has a number of its own, so that other texts keep theirs. */
const MIXED_WORD_ACCURACY = 2;

/** Differs between two runs whenever the check might have judged the same output differently. */
export function fingerprint(
  scan: Scan,
  kind: CheckKind,
  check: Check,
  programVersion: string | null,
  salt?: string,
): string {
  const files = filesRead(check, (word) => isFileOf(scan, word)).map((path): [string, string] => [
    path,
    scan.files.get(path)?.sha256 ?? sha256(readFileSync(join(scan.root, path))),
  ]);
  const algorithm = countsCharacters(scan, check) ? MIXED_WORD_ACCURACY : ALGORITHMS[kind];
  return `${kind}-${algorithm}-${definitionDigest(check, files, programVersion, salt)}`;
}

function countsCharacters(scan: Scan, { word_accuracy: expected = '' }: Check): boolean {
  return hasUnspacedScript(
    typeof expected === 'string' ? expected : (readCheckFile(scan, expected.file, []) ?? ''),
  );
}
