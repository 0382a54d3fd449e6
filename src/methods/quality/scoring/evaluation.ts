/** One run, as one scoring revision sees it. */
import { group } from 'd3-array';
import { compareText } from '../../../base/collections.ts';
import { mean } from '../../../stats/average.ts';
import type { WithId, Records } from '../evidence/files.ts';
import { revisionId, type Revision } from '../evidence/judgment.ts';
import { pageName, type RunPage } from '../evidence/run.ts';
import type { TaskKind } from '../evidence/suite.ts';
import { groupId, suiteFingerprint } from './fingerprints.ts';
import { attemptOutcome, bestOutcome, type Judged, type PageOutcome, type Weights } from './page-score.ts';

export interface TaskOutcome {
  task: string;
  kind: TaskKind;
  best: PageOutcome;
  attempts: { page: RunPage; outcome: PageOutcome }[];
}

interface Setting {
  run: WithId<'runs'>;
  suite: WithId<'suites'>;
  suiteName: string;
  fingerprint: string;
  /** Null while nothing has judged the run. */
  revision: (Revision & { id: string }) | null;
  /** The ids of that revision's judgments of the run. */
  judgments: string[];
}

export interface RunEvaluation extends Setting {
  /** Null for repaired variants, and for a run that is unjudged or has no core or extra page. */
  group: string | null;
  /** By id. Pages without a brief are among them, as experiments. */
  tasks: TaskOutcome[];
  core: TaskOutcome[];
  official: number | null;
  average: number | null;
  /** How many core and extra tasks have a score, and how many there are. */
  coverage: [scored: number, of: number];
}

/** Every run of a job, oldest first, once for each revision that has judged it. */
export function evaluationsOf(
  { suites, runs, judgments }: Records,
  job: string,
  weights: Weights,
): RunEvaluation[] {
  const ofJob = suites
    .filter((suite) => suite.job === job)
    .map((suite) => ({ suite, fingerprint: suiteFingerprint(suite, weights) }));
  const ofRuns = group(judgments, ({ run }) => run);
  return runs.flatMap((run) => {
    const found = ofJob.find(({ suite }) => suite.id === run.suite);
    if (!found) return [];
    // Suites that differ only in name are one, and go by the first name.
    const suiteName = ofJob.find(({ fingerprint }) => fingerprint === found.fingerprint)!.suite.name;
    const setting = { run, ...found, suiteName };
    const revisions = [...group(ofRuns.get(run.id) ?? [], ({ revision }) => revisionId(revision))];
    if (revisions.length === 0)
      return evaluate({ ...setting, revision: null, judgments: [] }, new Map(), weights);
    return revisions.map(([id, files]) => {
      // A later judgment of a page takes the place of an earlier one.
      const judged = files.flatMap((file) =>
        file.pages.map((page) => [pageName(page), { ...page, judgment: file.id }] as const),
      );
      return evaluate(
        { ...setting, revision: { id, ...files[0]!.revision }, judgments: files.map((file) => file.id) },
        new Map(judged),
        weights,
      );
    });
  });
}

function evaluate(setting: Setting, judged: ReadonlyMap<string, Judged>, weights: Weights): RunEvaluation {
  const { run, suite, fingerprint, revision } = setting;
  const kinds = new Map(suite.tasks.map(({ id, kind }) => [id, kind]));
  for (const { task, no_brief } of run.pages) if (no_brief) kinds.set(task, 'experiment');
  const tasks = [...kinds]
    .sort(([a], [b]) => compareText(a, b))
    .map(([task, kind]): TaskOutcome => {
      const attempts = run.pages
        .filter((page) => page.task === task)
        .sort((a, b) => a.attempt - b.attempt)
        .map((page) => ({ page, outcome: attemptOutcome(page, judged.get(pageName(page)), weights) }));
      return { task, kind, attempts, best: bestOutcome(attempts.map(({ outcome }) => outcome)) };
    });

  const core = tasks.filter(({ kind }) => kind === 'core');
  const averaged = tasks.filter(({ kind }) => kind === 'core' || kind === 'extra');
  const isOriginal = run.repairs === null;
  return {
    ...setting,
    group:
      isOriginal && revision && averaged.some(({ attempts }) => attempts.length > 0)
        ? groupId(fingerprint, revision.id, run)
        : null,
    tasks,
    core,
    official: isOriginal && scoresOf(core).length === core.length ? mean(scoresOf(core)) : null,
    average: isOriginal && scoresOf(averaged).length > 0 ? mean(scoresOf(averaged)) : null,
    coverage: [scoresOf(averaged).length, averaged.length],
  };
}

export function scoresOf(tasks: readonly TaskOutcome[]): number[] {
  return tasks.flatMap(({ best }) => best.score ?? []);
}
