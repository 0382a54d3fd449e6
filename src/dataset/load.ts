import type { Dataset } from './dataset.ts';
import type { Day } from './day.ts';
import { DatasetError } from './problem.ts';
import { readParts } from './read/parts.ts';
import { scanDataset, type Scan } from './read/scan.ts';
import { checkProblems } from './rules/checks.ts';
import { runnerProblems } from './rules/commands.ts';
import { correctionProblems } from './rules/corrections.ts';
import { evidenceProblems } from './rules/evidence-files.ts';
import { factProblems } from './rules/facts.ts';
import { futureProblems } from './rules/future.ts';
import { indexParts } from './rules/known.ts';
import { mediaProblems } from './rules/media.ts';
import { methodologyProblems } from './rules/methodologies.ts';
import { metricProblems } from './rules/metrics.ts';
import { reportedProblems } from './rules/reported.ts';
import { privacyProblems } from './rules/private.ts';
import { resultProblems } from './rules/results.ts';
import { reviewProblems } from './rules/reviews.ts';
import { sealProblems } from './rules/seals.ts';
import { siteProblems } from './rules/site.ts';
import { taskProblems } from './rules/tasks.ts';
import { toolProblems } from './rules/tools.ts';
import { withMadeInputs } from './wanted.ts';
import { watchedPageProblems } from './rules/watched-pages.ts';

const RULES = [
  methodologyProblems,
  taskProblems,
  checkProblems,
  toolProblems,
  runnerProblems,
  sealProblems,
  mediaProblems,
  resultProblems,
  reportedProblems,
  privacyProblems,
  metricProblems,
  factProblems,
  watchedPageProblems,
  reviewProblems,
  evidenceProblems,
  correctionProblems,
  siteProblems,
];

/**
 * Parses a scanned dataset and applies every rule, or throws all that is wrong with it.
 * Given `today`, it also refuses evidence from the future.
 */
export async function loadDataset(scan: Scan, today?: Day): Promise<Dataset> {
  const problems = [...scan.problems];
  const parts = await readParts(scan, problems);
  const known = indexParts(parts, problems);
  const all = [
    ...problems,
    ...RULES.flatMap((rule) => [...rule(parts, known)]),
    ...(today === undefined ? [] : futureProblems(parts, today)),
  ];
  const { config } = parts;
  if (all.length > 0 || config === undefined) throw new DatasetError(all);
  return { ...parts, config, tasks: parts.tasks.map((task) => withMadeInputs(task, scan, known.redacted)) };
}

export async function loadFolder(root: string, today?: Day): Promise<Dataset> {
  return loadDataset(scanDataset(root), today);
}
