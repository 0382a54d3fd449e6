/** Runs that await blind ratings. Git holds the digest of each, and `private/pending/` the run. */
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { canonicalJson } from '../../../../base/digest.ts';
import { DatasetError, shown, type Problem } from '../../../../base/problem.ts';
import { removeAbandoned, replaceFile, scratchIn, scratchPath } from '../../../../base/safe-write.ts';
import { looseFile, namesIn, PRIVATE } from '../../../../core/dataset/private-folder.ts';
import { parseJson, validate } from '../../../../core/dataset/read/document.ts';
import { problemAt, type Entry } from '../../../../core/dataset/read/entry.ts';
import { scanFolder } from '../../../../core/dataset/read/scan.ts';
import { hash, id } from '../../../../core/dataset/schema/fields.ts';
import type { Run } from '../files.ts';
import { readRun, RUNS } from '../read-runs.ts';
import { runSealProblems } from '../rules/seals.ts';

export const DIGESTS = 'data/pending';
export const PENDING_RUNS = `${PRIVATE}/pending`;

const pendingSchema = z
  .object({ id, manifest_sha256: hash.describe("The SHA-256 of the run's manifest.json.") })
  .describe('data/pending/<id>.json');

export type Pending = z.output<typeof pendingSchema>;

/** Where a run's id may be taken. */
export const RUN_FOLDERS = [RUNS, PENDING_RUNS, DIGESTS];

/** The digests are no input of the dataset, so that no score, page or edition can depend on one. */
export function readDigests(root: string, problems: Problem[]): Entry<Pending>[] {
  return namesIn(root, DIGESTS).flatMap((name) => {
    const file = name.endsWith('.json') ? looseFile(root, `${DIGESTS}/${name}`) : undefined;
    const entry = file && validate(parseJson(file, problems), pendingSchema, problems);
    if (!entry || name === `${entry.value.id}.json`) return entry ?? [];
    problems.push(
      problemAt(
        entry,
        ['id'],
        `The id is ${shown(entry.value.id)}, unlike the file's name. Restore the file.`,
      ),
    );
    return [];
  });
}

/**
 * A run and its digest are in different folders. The digest is noted first, so that a kill between the two
 * writes can be repaired.
 */
export function withDigest(root: string, digest: Pending, moveRun: () => void): void {
  const note = scratchPath(join(root, PENDING_RUNS));
  try {
    writeFileSync(note, canonicalJson(digest));
    moveRun();
  } catch (error) {
    rmSync(note, { force: true });
    throw error;
  }
  completeDigests(root);
  rmSync(note);
}

/** Writes each digest that is only noted, if its run has arrived. */
export function completeDigests(root: string): void {
  const notes = scratchIn(join(root, PENDING_RUNS));
  for (const name of notes) {
    const note = looseFile(root, `${PENDING_RUNS}/${name}`);
    const digest = note && validate(parseJson(note, []), pendingSchema, [])?.value;
    if (!digest) continue;
    const path = join(root, DIGESTS, `${digest.id}.json`);
    const manifest = looseFile(root, `${PENDING_RUNS}/${digest.id}/manifest.json`);
    if (manifest?.sha256 === digest.manifest_sha256 && !existsSync(path))
      replaceFile(path, canonicalJson(digest));
  }
  removeAbandoned(join(root, PENDING_RUNS), notes);
}

/** Each run that is still pending, held to its digest and its manifest. */
export function readPendingRuns(root: string): Run[] {
  completeDigests(root);
  const problems: Problem[] = [];
  const digests = readDigests(root, problems);
  const runs = namesIn(root, PENDING_RUNS).flatMap((name) => {
    const folder = `${PENDING_RUNS}/${name}`;
    const scan = scanFolder(root, folder);
    problems.push(...scan.problems);
    const run = readRun(folder, [...scan.files.values()], problems);
    if (!run) return [];
    problems.push(...runSealProblems(root, run));
    const digest = digests.find(({ value }) => value.id === name);
    const message = digest
      ? swapped(digest, run)
      : `${DIGESTS}/${name}.json is missing, so nothing vouches for this run. Check out the branch that has it, or move the run away.`;
    if (message) problems.push(problemAt(run.manifest, [], message));
    return run;
  });
  if (problems.length > 0) throw new DatasetError(problems);
  return runs;
}

export function swapped({ path, value }: Entry<Pending>, run: Run): string | undefined {
  const found = run.files.get('manifest.json')?.sha256;
  if (found === value.manifest_sha256) return undefined;
  return `The manifest of ${run.folder} has the hash ${found}, but ${path} records ${value.manifest_sha256}. Restore the run that was sealed.`;
}
