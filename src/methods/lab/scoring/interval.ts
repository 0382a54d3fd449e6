/** The 90% interval of a score. */
import { sum } from 'd3-array';
import { DRAWS, seedOf, type Ends, type IntervalSteps } from '../../../core/board/interval.ts';
import { bootstrap, smallSampleStretch, tails } from '../../../stats/bootstrap.ts';
import { anchorScore } from './anchors.ts';
import type { ScoredDimension } from './dimensions.ts';
import { TOP, type Rules } from './rules.ts';
import { weightedScore } from './weights.ts';

export function intervalOf(
  job: string,
  dimensions: readonly ScoredDimension[],
  tasks: number,
  rules: Rules,
): IntervalSteps {
  const score = weightedScore(dimensions);

  // 1. Draw the tasks with replacement.
  const drawn = tails(scoresOfDraws(job, dimensions), 0.05);

  // 2. Stretch both distances from the score, since a bootstrap of few tasks is too sure of itself.
  const stretch = smallSampleStretch(tasks, 0.95);
  const stretched: Ends = [score - stretch * (score - drawn[0]), score + stretch * (drawn[1] - score)];

  // 3. Allow for what one more task could do.
  const oneMoreTask = oneMoreTaskOf(dimensions, tasks, rules);

  // 4. Clip to the scale.
  const low = Math.max(10 * rules.floor, Math.min(stretched[0], oneMoreTask[0]));
  const high = Math.min(10 * TOP, Math.max(stretched[1], oneMoreTask[1]));
  return { drawn, stretch, stretched, oneMoreTask, interval: [low, high] };
}

/** The score after one more task, at its worst and at its best. */
export function oneMoreTaskOf(
  dimensions: readonly Pick<ScoredDimension, 'id' | 'weight' | 'score'>[],
  tasks: number,
  rules: Rules,
): Ends {
  const withOneMore = (x: number): number =>
    weightedScore(
      dimensions.map(({ id, weight, score }) => ({
        weight,
        score: rules.scoredBy.has(id) ? score : (tasks * score + x) / (tasks + 1),
      })),
    );
  return [withOneMore(rules.floor), withOneMore(TOP)];
}

/** Dimensions that rest on no tasks, and those that a draw leaves without evidence, keep their value. */
function scoresOfDraws(job: string, dimensions: readonly ScoredDimension[]): Float64Array {
  const coverage = sum(dimensions, ({ weight }) => weight);
  const scoresOf = (sums: Float64Array[]): Float64Array => {
    const scores = new Float64Array(DRAWS);
    for (const dimension of dimensions) {
      const { weight, score: kept } = dimension;
      const own = 'statistic' in dimension ? sums.splice(0, dimension.statistic.columns.length) : [];
      for (let draw = 0; draw < DRAWS; draw++) {
        let value =
          'statistic' in dimension ? dimension.statistic.formula(own.map((all) => all[draw]!)) : NaN;
        if (dimension.source === 'anchor') value = anchorScore(dimension.anchor, value);
        scores[draw]! += weight * (Number.isNaN(value) ? kept : value);
      }
    }
    for (let draw = 0; draw < DRAWS; draw++) scores[draw] = (10 * scores[draw]!) / coverage;
    return scores;
  };
  const columns = dimensions.flatMap((dimension) =>
    'statistic' in dimension ? dimension.statistic.columns : [],
  );
  return bootstrap(columns, scoresOf, DRAWS, seedOf(job));
}
