/** One tool's part in the margins of a board with paired ties. */
import { sum } from 'd3-array';
import type { Jackknifed } from '../../../core/board/margin.ts';
import { jackknifeVariance, leaveOneOut } from '../../../stats/jackknife.ts';
import { tQuantile } from '../../../stats/student.ts';
import type { StoredTask } from '../evidence/store/tasks.ts';
import { anchorScoresBetween } from './anchors.ts';
import type { ScoredDimension } from './dimensions.ts';
import type { TaskRun } from './selection.ts';
import { weightedScore } from './weights.ts';

export function jackknifed(
  dimensions: readonly ScoredDimension[],
  attempts: readonly TaskRun[],
  tasks: readonly StoredTask[],
): Jackknifed {
  const score = weightedScore(dimensions);
  const coverage = sum(dimensions, ({ weight }) => weight);
  const without = attempts.map(() => score);
  let [drop, rise] = [0, 0];
  for (const dimension of dimensions) {
    // What one point of this dimension is worth in the score.
    const worth = (10 * dimension.weight) / coverage;
    if (dimension.source === 'tasks') {
      leaveOneOut(dimension.statistic).forEach((value, at) => {
        without[at]! += worth * (value - dimension.score);
      });
    } else if (dimension.source === 'anchor') {
      // An anchored dimension keeps its value when a task is left out, but its step may be luck.
      const reached = stepsReached(dimension);
      drop += worth * (dimension.score - Math.min(...reached));
      rise += worth * (Math.max(...reached) - dimension.score);
    }
  }
  // The attempts are in the order of the tasks. A tool that lacks a task keeps its score.
  let next = 0;
  const leftOut = tasks.map(({ id }) => (attempts[next]?.task.id === id ? without[next++]! : score));
  return { leftOut, drop, rise };
}

/** The scores of the steps within t(0.95, m − 1) standard errors of the quantity, for a tool with m tasks. */
function stepsReached({ anchor, quantity, statistic }: ScoredDimension & { source: 'anchor' }): number[] {
  const leftOut = leaveOneOut(statistic);
  const m = leftOut.length;
  const reach = m < 2 ? 0 : tQuantile(0.95, m - 1) * Math.sqrt(jackknifeVariance(leftOut));
  return anchorScoresBetween(anchor, quantity - reach, quantity + reach);
}
