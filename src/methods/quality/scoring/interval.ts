/** The lab method's 90% interval, for a mean of page scores from 0 to 10. */
import { bootstrapOf, intervalFrom, type IntervalSteps } from '../../../core/board/interval.ts';
import { mean } from '../../../stats/average.ts';

const TOP = 10;

/** `scores` are in order of their tasks' ids. */
export function intervalOfMean(job: string, scores: readonly number[]): IntervalSteps {
  const bootstrap = bootstrapOf(job);
  const points = bootstrap.sumsOf(scores);
  const seen = bootstrap.sumsOf(scores.map(() => 1));
  // In each draw, the weighted mean of the pages and of an unseen page that scores x.
  const meansWith = (x: number): Float64Array =>
    points.map((total, draw) => {
      const unseen = bootstrap.unseen[draw]!;
      return (total + unseen * x) / (seen[draw]! + unseen);
    });
  return intervalFrom(mean(scores), meansWith(0), meansWith(TOP));
}
