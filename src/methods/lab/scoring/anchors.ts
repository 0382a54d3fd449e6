/** Dimensions that an anchor table scores from a quantity. */
import { sum } from 'd3-array';
import { own } from '../../../base/collections.ts';
import { stripFloatError } from '../../../base/round.ts';
import { median, present } from '../../../stats/average.ts';
import type { Anchor } from '../evidence/schema/methodology.ts';
import { isFailure, overallScore } from './repetition.ts';
import type { Rules } from './rules.ts';
import type { TaskRun } from './selection.ts';
import { divided, ratio, type Tally } from './tally.ts';

/** In the place of each draw's quantity: the score of the first step that holds, else `otherwise`. */
export function anchorScores({ per, steps, otherwise }: Anchor, drawn: Float64Array): Float64Array {
  const below = new Float64Array(steps.map((step) => step.below ?? NaN));
  const upTo = new Float64Array(steps.map((step) => step.up_to ?? NaN));
  const scores = new Float64Array([...steps.map(({ score }) => score), otherwise]);
  for (let draw = 0; draw < drawn.length; draw++) {
    const value = stripFloatError(drawn[draw]! * per);
    let step = 0;
    while (step < below.length && !(value < below[step]! || value <= upTo[step]!)) step++;
    drawn[draw] = Number.isNaN(value) ? NaN : scores[step]!;
  }
  return drawn;
}

export function quantityOf(name: string, attempts: readonly TaskRun[], rules: Rules): Tally {
  if (name === 'failure_rate') return failureRate(attempts);
  if (name === 'cost_per_usable_output') return costPerUsableOutput(attempts, rules);
  return meanOfMedians(name, attempts);
}

/** Repetitions that are not ok ÷ all repetitions. An expected refusal is no failure. */
export function failureRate(attempts: readonly TaskRun[]): Tally {
  return ratio(
    attempts.map(({ task, results }) => results.filter((result) => isFailure(task, result)).length),
    attempts.map(({ results }) => results.length),
  );
}

/** The mean over tasks of the median over ok repetitions. */
function meanOfMedians(metric: string, attempts: readonly TaskRun[]): Tally {
  const stated = attempts.map(({ results }) =>
    present(results.map(({ outcome, metrics }) => (outcome === 'ok' ? own(metrics, metric) : null))),
  );
  return ratio(
    stated.map((values) => (values.length === 0 ? 0 : median(values))),
    stated.map((values) => Math.min(1, values.length)),
  );
}

/** The mean stated cost × the attempts that a usable output takes, which are capped. */
function costPerUsableOutput(attempts: readonly TaskRun[], rules: Rules): Tally {
  const { usable_score, max_attempts } = rules.thresholds;
  const isKnown = attempts.every(({ results }) =>
    results.every(({ outcome, metrics }) => outcome !== 'ok' || metrics.cost_usd !== undefined),
  );
  const costs = attempts.map(({ results }) => present(results.map(({ metrics }) => metrics.cost_usd)));
  const scores = attempts.map(({ task, results }) =>
    present(results.map((result) => overallScore(task, result, rules))),
  );
  return {
    columns: [
      costs.map((stated) => sum(stated)),
      costs.map((stated) => stated.length),
      scores.map((scored) => scored.length),
      scores.map((scored) => scored.filter((score) => stripFloatError(score) >= usable_score).length),
    ],
    values: ([spent, stated, scored, usable]) => {
      const cost = divided(spent!, stated!);
      for (let draw = 0; draw < cost.length; draw++)
        cost[draw]! *= Math.min(max_attempts, scored![draw]! / usable![draw]!);
      return isKnown ? cost : cost.fill(NaN);
    },
  };
}
