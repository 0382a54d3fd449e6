/** An evaluation as it is published: rounded, and with its pages cited by hash. */
import { roundScore } from '../../../core/board/standing.ts';
import { roundFields } from '../../../stats/round-once.ts';
import { byPart } from '../evidence/judgment.ts';
import type { RunEvaluation, TaskOutcome } from './evaluation.ts';
import type { PageResult, RunResult } from './published.ts';
import { resourcesOf } from './resources.ts';
import { judgeName, judgeOf } from './words.ts';

export function judgeLabel(revision: Parameters<typeof judgeOf>[0]): string {
  return judgeName(judgeOf(revision));
}

export function resultOf(evaluation: RunEvaluation): RunResult {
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
    suite_name: evaluation.suiteName,
    judge: revision && judgeLabel(revision),
    judged_by: revision && judgeOf(revision),
    ...roundFields(
      { official_score: evaluation.official, run_average: evaluation.average },
      { official_score: roundScore, run_average: roundScore },
    ),
    scored: coverage[0],
    of: coverage[1],
    full_run: resourcesOf(run.pages),
    core_tests: resourcesOf(hasAllCore ? core.flatMap((task) => task.attempts.map(({ page }) => page)) : []),
    pages: tasks.map((task) => pageResult(task, names.get(task.task) ?? task.task)),
  };
}

function pageResult({ task, kind, best, attempts }: TaskOutcome, name: string): PageResult {
  const judged = best.state === 'judged' ? best.judged : null;
  const page: PageResult = {
    task,
    name,
    kind,
    state: best.state,
    attempt: best.attempt,
    sha256: attempts.find(({ outcome }) => outcome === best)?.page.sha256 ?? null,
    score: best.score,
    parts: judged && byPart((part) => judged[part]!),
    fulfilment: judged?.fulfilment ?? null,
  };
  return roundFields(page, { score: roundScore, parts: roundScore, fulfilment: roundScore });
}
