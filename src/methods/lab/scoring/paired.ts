/** The mean difference of two tools' task scores, for `pairs.json`. It is in no score, rank or verdict. */
import { roundScore } from '../../../core/board/standing.ts';
import { mean } from '../../../stats/average.ts';
import { meanInterval } from '../../../stats/mean-interval.ts';
import { roundFields, type HasUnrounded } from '../../../stats/round-once.ts';
import { TOP } from './rules.ts';
import { tallyOf, taskDifferences, type Tally } from './tally.ts';
import type { TaskParts } from './task-scores.ts';

/** From the first tool's side. */
export interface Paired extends Tally, HasUnrounded {
  /** The mean difference in task score. */
  difference: number;
  interval: [low: number, high: number];
}

/** Null when they share no task. */
export function paired(first: TaskParts, second: TaskParts, floor: number): Paired | null {
  const differences = taskDifferences(first, second);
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
    ...tallyOf(differences),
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
