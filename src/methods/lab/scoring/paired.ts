/** Two tools on the tasks that both have. It informs a reader, and is in no score or rank. */
import { stripFloatError } from '../../../base/round.ts';
import { roundScore } from '../../../core/board/standing.ts';
import { mean } from '../../../stats/average.ts';
import { meanInterval } from '../../../stats/mean-interval.ts';
import { roundFields, type HasUnrounded } from '../../../stats/round-once.ts';
import { TOP } from './rules.ts';
import { taskScore, type TaskParts } from './task-scores.ts';

/** From the first tool's side. */
export interface Paired extends HasUnrounded {
  wins: number;
  ties: number;
  losses: number;
  /** The mean difference in task score. */
  difference: number;
  interval: [low: number, high: number];
}

/** Null when they share no task. */
export function paired(first: TaskParts, second: TaskParts, floor: number): Paired | null {
  const differences: number[] = [];
  for (let task = 0; task < (first[0]?.measured.length ?? 0); task++) {
    const difference = stripFloatError(taskScore(first, task, second) - taskScore(second, task, first));
    if (!Number.isNaN(difference)) differences.push(difference);
  }
  const n = differences.length;
  if (n === 0) return null;
  const difference = mean(differences);

  // 1. Student's t interval of the mean difference. One task leaves it unbounded.
  const [low, high] = meanInterval(differences, 0.9);

  // 2. Allow for what one more task could do, so that a few equal differences do not pass for certainty.
  const widest = 10 * (TOP - floor);
  const withOneMore = (x: number): number => (n * difference + x) / (n + 1);

  // 3. Clip to the scale.
  const pair: Paired = {
    wins: differences.filter((gap) => gap > 0).length,
    ties: differences.filter((gap) => gap === 0).length,
    losses: differences.filter((gap) => gap < 0).length,
    difference,
    interval: [
      Math.max(-widest, Math.min(low, withOneMore(-widest))),
      Math.min(widest, Math.max(high, withOneMore(widest))),
    ],
  };
  return roundFields(pair, { difference: rounded, interval: rounded });
}

/** Half away from zero, so that the order of the two tools changes only the sign. */
function rounded(value: number): number {
  return Math.sign(value) * roundScore(Math.abs(value)) || 0;
}
