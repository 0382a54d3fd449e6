/**
 * Why one lab standing changed. A cause answers only for what it can move: a new fact cannot explain a
 * measured value, nor a day's ageing a score. What no input explains is the engine's doing.
 */
import { isDeepStrictEqual } from 'node:util';
import { differ, ENGINE, type Cause, type StateComparison } from '../../../core/ledger/changes/comparison.ts';
import { detailCauses } from '../../../core/ledger/changes/evidence-causes.ts';
import type { LabelledStanding, Attribution, JobCauses } from '../../../core/ledger/changes/findings.ts';
import type { SelectionSummary, LabStanding } from '../scoring/published.ts';
import { factCauses, reportedCauses, reviewCauses, runCauses } from './tool-causes.ts';

export interface LabEntry extends LabelledStanding {
  standing: LabStanding;
  evidence: SelectionSummary | undefined;
}

export interface LabJobCauses extends JobCauses {
  /** Tasks that were only added. They can make a tool miss some, and move no score. */
  addedTasks: Cause[];
  editedTasks: Cause[];
  /** The ids of the tasks whose expected answers alone were edited, and those edits as a cause. */
  editedAnswers: { tasks: string[]; causes: Cause[] };
  dimensions: string[];
}

export function standingCauses(
  tool: string,
  before: LabEntry | undefined,
  after: LabEntry | undefined,
  job: LabJobCauses,
  comparison: StateComparison,
): Attribution {
  const used = new Set([before, after].flatMap((entry) => entry?.evidence?.runs ?? []));
  const results = runCauses(tool, comparison, (run) => used.has(run));
  if (before === undefined || after === undefined)
    return enteredOrLeft(tool, results, after, job, comparison);

  const moved = movesOf(before, after);
  if (!Object.values(moved).includes(true)) return { causes: [], needsReason: false };
  const facts = moved.documented ? factCauses(tool, comparison, job.dimensions) : [];
  const hasNewFacts = facts.some(({ kind }) => kind === 'fact');
  const reviews = moved.reviews ? reviewCauses(tool, comparison) : [];
  const hasAged =
    moved.age &&
    before.standing.tested_on === after.standing.tested_on &&
    comparison.before.date !== comparison.after.date;

  const earlierRuns = new Set(before.evidence?.runs);
  const keepsOldRuns = after.evidence?.runs.some((run) => earlierRuns.has(run)) ?? true;
  const isFromTasks = moved.measured || moved.tasks || (moved.score && !hasNewFacts);
  const isFromAnswers =
    moved.answers || (results.length > 0 && job.editedAnswers.tasks.some((task) => counts(task, before)));
  const edits = [
    ...((isFromTasks || moved.answers) && (keepsOldRuns || results.length === 0) ? job.editedTasks : []),
    ...(isFromAnswers ? job.editedAnswers.causes : []),
  ];
  // A task that is new to the job may bring results that old runs made for another.
  const gainsOldResults =
    (after.evidence?.tasks ?? 0) > (before.evidence?.tasks ?? 0) &&
    !results.some(({ kind }) => kind === 'new_run');
  const additions =
    moved.tasks || gainsOldResults || (isFromTasks && results.length === 0) ? job.addedTasks : [];

  const causes: Cause[] = [
    ...(results.length === 0 && moved.selection ? runCauses(tool, comparison) : results),
    ...edits,
    ...additions,
    ...facts,
    ...reviews,
    ...(hasAged
      ? [{ kind: 'ageing' as const, text: `ageing since the test of ${after.standing.tested_on}` }]
      : []),
    ...(moved.details ? detailCauses(tool, comparison) : []),
  ];
  if (job.methodology.length > 0) {
    const isRescored = moved.score && before.standing.score !== null && after.standing.score !== null;
    const hadAPart = isRescored || (moved.age && job.hasNewWindow) || causes.length === 0;
    return { causes: hadAPart ? [...job.methodology, ...causes] : causes, needsReason: false };
  }

  const isUnanswered =
    (results.length === 0 && (moved.measured || (moved.score && !hasNewFacts))) ||
    (results.length === 0 && moved.reviews && reviews.length === 0);
  const wasScored = before.standing.score !== null;
  if (edits.length > 0 || ((isUnanswered || gainsOldResults) && additions.length > 0))
    return {
      causes,
      needsReason: wasScored || (isFromAnswers && before.evidence !== undefined && results.length === 0),
    };
  return isUnanswered ? { causes: [...causes, ENGINE], needsReason: true } : { causes, needsReason: false };
}

/** Whether a tool's score rests on its results on a task. */
export function counts(task: string, { standing }: Pick<LabEntry, 'standing'>): boolean {
  return standing.missing_tasks !== null && !standing.missing_tasks.includes(task);
}

function enteredOrLeft(
  tool: string,
  results: Cause[],
  after: LabEntry | undefined,
  job: LabJobCauses,
  comparison: StateComparison,
): Attribution {
  const stated = [
    results,
    detailCauses(tool, comparison),
    reportedCauses([tool], comparison),
    job.methodology,
  ].find((causes) => causes.length > 0);
  if (stated) return { causes: stated, needsReason: false };
  const tasks = [...job.editedTasks, ...job.addedTasks];
  return tasks.length > 0
    ? { causes: tasks, needsReason: after === undefined }
    : { causes: [ENGINE], needsReason: true };
}

type Aspect =
  | 'measured'
  | 'documented'
  | 'score'
  | 'tasks'
  | 'answers'
  | 'reviews'
  | 'age'
  | 'selection'
  | 'details'
  | 'confidence';

function movesOf(before: LabEntry, after: LabEntry): Record<Aspect, boolean> {
  const [a, b] = [before.standing, after.standing];
  const areScored = a.score !== null && b.score !== null;
  const changes = <T>(of: (standing: LabStanding) => T): boolean =>
    areScored && !isDeepStrictEqual(of(a), of(b));
  const dimensions =
    (isDocumented: boolean) =>
    (standing: LabStanding): unknown =>
      Object.fromEntries(
        Object.entries(standing.dimensions ?? {})
          .filter(([, { documented }]) => (documented !== null) === isDocumented)
          .map(([id, { score, measured, judged }]) => [id, [score, measured, judged]]),
      );
  const [was, is] = [before.evidence, after.evidence];
  return {
    measured: changes(dimensions(false)),
    documented: changes(dimensions(true)) || !isDeepStrictEqual(was?.awaits ?? [], is?.awaits ?? []),
    score: differ<LabStanding>(a, b, ['score', 'interval', 'coverage']),
    tasks: changes(({ missing_tasks, stale_because }) => [missing_tasks, stale_because?.includes('prompt')]),
    answers: !isDeepStrictEqual(was?.other_answers ?? [], is?.other_answers ?? []),
    reviews:
      changes(({ community_score }) => community_score) ||
      (a.score === b.score && changes(({ decision_score }) => decision_score)),
    age: changes(({ freshness, stale_because }) => [freshness === 'EXPIRED', stale_because?.includes('age')]),
    selection: was && is ? differ(was, is, ['runs', 'interrupted', 'superseded', 'incomplete']) : was !== is,
    details:
      a.tool !== b.tool ||
      differ(before.label, after.label, ['name', 'vendor']) ||
      changes(({ retest_because }) => retest_because),
    confidence: differ<LabStanding>(a, b, ['confidence', 'status', 'freshness']),
  };
}
