import type { Day } from '../../../base/day.ts';
import { DatasetError, type Problem } from '../../../base/problem.ts';
import { namesIn } from '../../../core/dataset/private-folder.ts';
import type { LabDataset } from '../evidence/files.ts';
import { findJob } from './job.ts';
import { mergeReturned, scoreKey } from './merge.ts';
import { outputsToRate, pendingRunsOf } from './outputs.ts';
import { COLUMNS } from './pack-format.ts';
import { isFilled, itemOf, readReturned } from './returned.ts';
import { readRoster, ROSTER } from './roster.ts';
import { OPEN_ROUNDS, readRound, saveReturned, type RoundKey, type Returned } from './round.ts';
import { readTable } from './table.ts';

export interface Accepted {
  path: string;
  key: RoundKey;
  returned: Returned;
  /** With what the rater sent before. */
  merged: Returned;
  remarks: string[];
}

/** Adds raters' files to their open rounds: all of them, or if any has a problem, none. */
export async function importRatings(
  dataset: LabDataset,
  paths: readonly string[],
  today: Day,
  encoding?: string,
  replace = false,
): Promise<Accepted[]> {
  const { root } = dataset.scan;
  const roster = readRoster(root);
  const keys = namesIn(root, OPEN_ROUNDS).flatMap((job) => readRound(root, job).keys);
  const keyOf = new Map(
    keys.flatMap((key) => [...key.items, ...key.calibration].map(({ id }) => [id, key] as const)),
  );
  const problems: Problem[] = [];
  const accepted: Accepted[] = [];

  for (const path of paths) {
    const refuse = (message: string): void => void problems.push({ path, line: 1, message });
    const rows = await readTable(path, COLUMNS, encoding).catch((error: Error) => {
      if (!(error instanceof DatasetError)) throw error;
      problems.push(...error.problems);
    });
    if (!rows) continue;
    const key = rows.map((row) => keyOf.get(itemOf(row))).find(Boolean);
    const rater = roster.find(({ id }) => id === key?.rater);
    const twin = accepted.find((other) => other.key === key);
    if (!key)
      refuse(
        'None of these items is in a pack of an open round. If its round is closed, make a new pack with "export-blind --again".',
      );
    else if (!rater)
      refuse(
        `This pack was made for ${key.rater}, who is not in ${ROSTER}. Add them again, or leave this file out.`,
      );
    else if (twin)
      refuse(`${twin.path} answers the same pack, ${key.pack}. Import only the later of the two.`);
    else {
      const returned = readReturned(
        rows,
        { key, rater, tools: toolsConcerned(dataset, key, today) },
        problems,
      );
      const blanks = new Set(
        rows
          .filter((row) => !isFilled(row))
          .map((row) => scoreKey({ item: itemOf(row), criterion: String(row.cell('criterion')) })),
      );
      const earlier = readRound(root, key.job).returned.find(({ pack }) => pack === key.pack);
      const merged = mergeReturned(root, earlier, { path, returned, blanks }, replace);
      if ('refusal' in merged) refuse(merged.refusal);
      else accepted.push({ path, key, returned, merged: merged.returned, remarks: merged.remarks });
    }
  }
  if (problems.length > 0) throw new DatasetError(problems);

  for (const { key, merged } of accepted) saveReturned(root, key.job, merged);
  return accepted;
}

function toolsConcerned(dataset: LabDataset, key: RoundKey, today: Day): LabDataset['tools'] {
  const { category } = findJob(dataset, key.job, today).job;
  const outputs = outputsToRate(dataset, key.job, [...dataset.runs, ...pendingRunsOf(dataset, key.job)]);
  const tested = new Set(outputs.map(({ tool }) => tool));
  return dataset.tools.filter(({ id, value }) => tested.has(id) || value.categories.includes(category));
}
