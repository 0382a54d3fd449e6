/** Whether each run is what its manifest vouches for: no more, no less, and unaltered. */
import { posix } from 'node:path';
import { readingsOfDay } from '../../../../base/day.ts';
import { own } from '../../../../base/collections.ts';
import { shown, type Problem } from '../../../../base/problem.ts';
import { problemAt } from '../../../../core/dataset/read/entry.ts';
import { isLitter, type ScannedFile } from '../../../../core/dataset/read/scan.ts';
import { hashMismatch } from '../../../../core/dataset/rules/hashes.ts';
import type { LabKnown, LabParts, Run } from '../files.ts';

const LATER_RATINGS = /^ratings\/(\d{4}-\d\d-\d\d)[-_.]([0-9a-f]{8,64})\.jsonl$/;

export function* sealProblems({ runs, scan }: LabParts, known: LabKnown): Generator<Problem> {
  for (const run of runs) {
    yield* known.unknown('tool', run.manifest.value.tool, run.manifest, ['tool']);
    yield* runSealProblems(scan.root, run, known.redacted);
  }
}

export function* runSealProblems(
  root: string,
  run: Run,
  redacted?: LabKnown['redacted'],
): Generator<Problem> {
  const { manifest } = run;
  if (manifest.value.id !== run.id) {
    const message = `The id is ${shown(manifest.value.id)}, but the folder is named ${shown(run.id)}. Rename the folder.`;
    yield problemAt(manifest, ['id'], message);
  }
  for (const [name, recorded] of Object.entries(manifest.value.files)) {
    // The scan passes over litter, and git usually ignores it, so it cannot be held to a hash.
    if (isLitter(posix.basename(name))) continue;
    const file = run.files.get(name);
    if (!file && (redacted?.has(`${run.folder}/${name}`) || own(run.media?.value.files, name))) continue;
    const message = file
      ? hashMismatch(root, file, recorded)
      : `${run.folder}/${name} is missing. Restore it.`;
    if (message) yield problemAt(manifest, ['files', name], message);
  }
  for (const [name, file] of run.files) {
    if (name !== 'manifest.json' && !own(manifest.value.files, name))
      yield* unlistedProblems(root, run, name, file);
  }
}

/** A manifest never changes, so a ratings file that is added later carries its own hash in its name. */
function* unlistedProblems(root: string, run: Run, name: string, file: ScannedFile): Generator<Problem> {
  const [, date, prefix] = LATER_RATINGS.exec(name) ?? [];
  const at = (message: string): Problem => ({ path: file.path, line: 1, message });
  if (date === undefined || prefix === undefined || readingsOfDay(date).length === 0) {
    const remedy = name.startsWith('ratings/')
      ? `Name a later ratings file for its date and hash: ratings/YYYY-MM-DD-${file.sha256.slice(0, 12)}.jsonl.`
      : 'Remove it, or make a new run that includes it.';
    yield at(`Nothing vouches for this file: the manifest of ${run.id} does not list it. ${remedy}`);
    return;
  }
  const mismatch = hashMismatch(root, file, prefix);
  if (mismatch) yield at(mismatch);
}
