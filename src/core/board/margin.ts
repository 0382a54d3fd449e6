/** The lead that one tool needs over another, when both are compared on the same tasks. The browser runs this too. */
import { varianceOfDifference } from '../../stats/jackknife.ts';

/** All that a margin needs to know of one tool. */
export interface Jackknifed {
  /** Its score with each of the job's tasks left out, in order of their ids. */
  leftOut: readonly number[];
  /** How much worse its score is if an anchor's step was good luck. */
  drop: number;
  /** How much better it is if the step was bad luck. */
  rise: number;
}

/** What all pairs of a board share. */
export interface MarginTerms {
  /** k, the ranked tools. */
  tools: number;
  /** n. */
  tasks: number;
  /** b, the degrees of freedom that a pair borrows from the others. */
  borrowed: number;
  /** V̄, the mean of V over all pairs. */
  meanVariance: number;
  /** t(1 − 0.1 ÷ (k (k − 1)), n − 1 + b). */
  t: number;
}

/** V*. A few tasks say little about a pair's variance V, so it is moved towards V̄, though never down. */
export function moderatedVariance(variance: number, { tasks, borrowed, meanVariance }: MarginTerms): number {
  return Math.max(variance, ((tasks - 1) * variance + borrowed * meanVariance) / (tasks - 1 + borrowed));
}

/** The margin of A over B = t × √V* + A's drop + B's rise. It is not rounded. */
export function marginOver(
  a: Jackknifed,
  b: Jackknifed,
  terms: MarginTerms,
  variance = varianceOfDifference(a.leftOut, b.leftOut),
): number {
  return terms.t * Math.sqrt(moderatedVariance(variance, terms)) + a.drop + b.rise;
}
