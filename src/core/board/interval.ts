/** What the 90% intervals of all methods share: the draws, and the way from those to the two ends. */
import { sha256 } from '../../base/digest.ts';
import { quantileOfUnsorted } from '../../stats/average.ts';
import { BayesianBootstrap } from '../../stats/bootstrap.ts';

export const DRAWS = 2000;

export type Ends = [low: number, high: number];

export interface IntervalSteps {
  /** The 5% quantile of the low scores, and the 95% quantile of the high ones. */
  drawn: Ends;
  interval: Ends;
}

/** The first four bytes of the SHA-256 of the job's id. Each tool starts from it, so none depends on another. */
export function seedOf(job: string): number {
  return Number.parseInt(sha256(job).slice(0, 8), 16);
}

let latest: BayesianBootstrap | undefined;

/** The tools of a job are scored one after another and have the same weights, so the latest job's are kept. */
export function bootstrapOf(job: string): BayesianBootstrap {
  const seed = seedOf(job);
  if (latest?.seed !== seed) latest = new BayesianBootstrap(seed, DRAWS);
  return latest;
}

/** Takes each draw's score with the unseen task at its worst, and at its best. The interval always holds the score. */
export function intervalFrom(score: number, lows: Float64Array, highs: Float64Array): IntervalSteps {
  const drawn: Ends = [quantileOfUnsorted(lows, 0.05), quantileOfUnsorted(highs, 0.95)];
  return { drawn, interval: [Math.min(drawn[0], score), Math.max(drawn[1], score)] };
}
