import { readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { digestOf, sha256 } from '../../../../base/digest.ts';
import type { Scan } from '../../../../core/dataset/read/scan.ts';
import { hasUnspacedScript } from '../../../../stats/error-rate.ts';
import { readCheckFile } from '../../evidence/rules/checks.ts';
import { referenceFilesOf, type Check, type CheckKind } from '../../evidence/schema/check.ts';
import type { Task } from '../../evidence/schema/task.ts';
import { isFile } from '../programs/probe.ts';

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
  const files = filesRead(scan.root, check).map((path) => [
    path,
    scan.files.get(path)?.sha256 ?? sha256(readFileSync(join(scan.root, path))),
  ]);
  // The dimension, the description and time limits have no bearing on a computed value.
  const untimed = (field: 'program' | 'through'): unknown =>
    check[field] && { ...check[field], timeout: undefined };
  const definition = {
    ...check,
    dimension: undefined,
    description: undefined,
    program: untimed('program'),
    through: untimed('through'),
  };
  const algorithm = countsCharacters(scan, check) ? MIXED_WORD_ACCURACY : ALGORITHMS[kind];
  return `${kind}-${algorithm}-${digestOf({ definition, files, programVersion, salt }).slice(0, 16)}`;
}

/**
 * Salts the fingerprint with the private prompt. Otherwise a short expected answer could be guessed from the
 * hash.
 */
export function saltOf(task: Task): string | undefined {
  return task.private?.prompt_sha256 && task.prompt;
}

function countsCharacters(scan: Scan, { word_accuracy: expected = '' }: Check): boolean {
  return hasUnspacedScript(
    typeof expected === 'string' ? expected : (readCheckFile(scan, expected.file, []) ?? ''),
  );
}

function filesRead(root: string, check: Check): string[] {
  const { command = [], files = [] } = check.program ?? check.through ?? {};
  return [
    ...referenceFilesOf(check),
    ...command.filter((word) => !isAbsolute(word) && isFile(join(root, word))),
    ...files,
  ];
}
