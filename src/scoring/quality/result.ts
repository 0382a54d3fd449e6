/** An evaluation as it is published: rounded, and with its pages cited by hash. */
import { byPart, type Revision } from '../../dataset/quality/judgment.ts';
import { roundScore } from '../standing.ts';
import type { Evaluation, TaskOutcome } from './evaluation.ts';
import type { PageResult, Result } from './published.ts';
import { resourcesOf } from './resources.ts';

export const rounded = (score: number | null): number | null => (score === null ? null : roundScore(score));

export function judgeLabel({
  judge,
  mode,
  settings,
}: Pick<Revision, 'judge'> & { mode: string; settings: unknown }): string {
  return `${judge} (${mode}${settings ? '' : ', historical'})`;
}

export function resultOf(evaluation: Evaluation): Result {
  const { run, suite, fingerprint, revision, tasks, core, coverage } = evaluation;
  const { tool, date, harness, attempts, repairs } = run;
  const { model, hardware, parameters, active_parameters, quantisation, token_ceiling, subscription_unit } =
    run;
  const names = new Map(suite.tasks.map(({ id, name }) => [id, name]));
  const hasAllCore = core.every((task) => task.attempts.length > 0);
  return {
    ...{ run: run.id, tool, date, suite: suite.id, fingerprint, harness, attempts, repairs },
    ...{ model, hardware, parameters, active_parameters, quantisation, token_ceiling, subscription_unit },
    revision: revision?.id ?? null,
    judge: revision && judgeLabel(revision),
    official_score: rounded(evaluation.official),
    run_average: rounded(evaluation.average),
    scored: coverage[0],
    of: coverage[1],
    full_run: resourcesOf(run.pages),
    core_tests: resourcesOf(hasAllCore ? core.flatMap((task) => task.attempts.map(({ page }) => page)) : []),
    pages: tasks.map((task) => pageResult(task, names.get(task.task) ?? task.task)),
  };
}

function pageResult({ task, kind, best, attempts }: TaskOutcome, name: string): PageResult {
  const judged = best.state === 'judged' ? best.judged : null;
  return {
    task,
    name,
    kind,
    state: best.state,
    attempt: best.attempt,
    sha256: attempts.find(({ outcome }) => outcome === best)?.page.sha256 ?? null,
    score: rounded(best.score),
    parts: judged && byPart((part) => roundScore(judged[part]!)),
    fulfilment: rounded(judged?.fulfilment ?? null),
  };
}
