/** The lab method's 90% interval, for a mean of page scores from 0 to 10. */
import { DRAWS, seedOf, type IntervalSteps } from '../../../core/board/interval.ts';
import { mean, quantile } from '../../../stats/average.ts';
import { bootstrap, smallSampleStretch } from '../../../stats/bootstrap.ts';

const TOP = 10;

/** `scores` are in order of their tasks' ids. */
export function intervalOfMean(job: string, scores: readonly number[]): IntervalSteps {
  const n = scores.length;
  const score = mean(scores);
  const means = bootstrap(
    [scores],
    ([totals]) => totals!.map((total) => total / n).sort(),
    DRAWS,
    seedOf(job),
  );
  const [low, high] = [quantile(means, 0.05), quantile(means, 0.95)];
  const stretch = smallSampleStretch(n, 0.95);
  const stretched: [number, number] = [score - stretch * (score - low), score + stretch * (high - score)];
  const oneMoreTask: [number, number] = [(n * score) / (n + 1), (n * score + TOP) / (n + 1)];
  return {
    drawn: [low, high],
    stretch,
    stretched,
    oneMoreTask,
    interval: [
      Math.max(0, Math.min(stretched[0], oneMoreTask[0])),
      Math.min(TOP, Math.max(stretched[1], oneMoreTask[1])),
    ],
  };
}
