/** What to tell the editor about a run that has just been sealed. */
import { mean, median, rollups, sum } from 'd3-array';
import { sortedUnique } from '../../../base/collections.ts';
import { counted, dollars, listed } from '../../../base/wording.ts';
import { DIGESTS, PENDING_RUNS } from '../evidence/private/pending.ts';
import { RUNS } from '../evidence/read-runs.ts';
import { kindsOf } from '../evidence/schema/check.ts';
import type { RunPlan } from './plan.ts';
import type { SealedRun } from './recorder.ts';

export function summarize({ id, isPending, results }: SealedRun): string {
  const outcomes = rollups(
    results,
    (same) => same.length,
    (result) => result.outcome,
  ).map(([outcome, count]) => `${count} ${outcome}`);
  const ok = results.filter((result) => result.outcome === 'ok');
  const checks = rollups(
    ok.flatMap((result) => Object.entries(result.checks)),
    (values) => mean(values, ([, value]) => value),
    ([name]) => name,
  );
  const latency = median(ok, (result) => result.metrics.latency_ms);
  const costs = results.flatMap(({ metrics }) => metrics.cost_usd ?? []);
  return [
    `Sealed ${isPending ? PENDING_RUNS : RUNS}/${id}: ${counted(results.length, 'result')}, ${listed(outcomes)}.`,
    ...checks.map(([name, value]) => `  ${name}: mean ${value?.toFixed(3)}`),
    ...(latency === undefined ? [] : [`  latency: median ${Math.round(latency)} ms`]),
    ...(costs.length === 0 ? [] : [`  cost: ${dollars(sum(costs))} for ${counted(costs.length, 'attempt')}`]),
    ...(isPending ? [`It awaits blind ratings. Commit ${DIGESTS}/${id}.json now.`] : []),
  ].join('\n');
}

export function warningsAbout({ tasks }: RunPlan, runs: readonly SealedRun[]): string[] {
  const results = runs.flatMap((run) => run.results);
  const revealing = runs.flatMap((run) => run.revealing);
  const warnings = sortedUnique(
    runs.flatMap(({ unpriced }) => (unpriced ? `The cost is unknown: ${unpriced}.` : [])),
  );
  if (runs.length > 1)
    warnings.push(`${runs.length} different models answered, so each has a run of its own.`);
  const interrupted = results.find(({ outcome }) => outcome === 'interrupted');
  if (interrupted)
    warnings.push(`Interrupted results count neither for the tool nor against it. ${interrupted.error}`);
  const cutOff = results.filter(({ metrics }) => metrics.cut_off).length;
  if (cutOff > 0)
    warnings.push(
      `${counted(cutOff, 'answer was', 'answers were')} cut off at max_tokens. Raise it, and run again.`,
    );
  if (results.every(({ outcome }) => outcome === 'failed' || outcome === 'timeout')) {
    warnings.push(
      `No repetition succeeded. ${results[0]?.error} If the command is at fault, delete this run and correct it.`,
    );
  }
  const entered = new Set(results.flatMap(({ checks }) => Object.keys(checks)));
  const undefinedChecks = sortedUnique(
    tasks.flatMap(({ value }) =>
      Object.entries(value.checks).flatMap(([name, check]) =>
        kindsOf(check).length === 0 && !entered.has(name) ? name : [],
      ),
    ),
  );
  if (undefinedChecks.length > 0) {
    warnings.push(
      `Nothing says how to compute ${listed(undefinedChecks, 5)}, so the tasks concerned count as missing. To enter values by hand, use --manual.`,
    );
  }
  const masked = sortedUnique(runs.flatMap((run) => run.masked));
  if (masked.length > 0)
    warnings.push(
      `The value of ${listed(masked, 5)} appeared in the evidence, and is masked in what was sealed.`,
    );
  if (revealing.length > 0)
    warnings.push(`A path of this machine appears in ${listed(revealing, 3)}. Look before you publish.`);
  return warnings;
}
