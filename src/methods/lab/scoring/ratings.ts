import { compareText } from '../../../base/order.ts';
import type { StoredRating, StoredResult } from '../evidence/store/runs.ts';

/** The ratings of an output on a criterion that count: each human rater's newest. */
export function countedRatings(result: StoredResult, criterion: string): StoredRating[] {
  if (result.ratings.length === 0) return [];
  const newest = new Map<string, StoredRating>();
  for (const rating of result.ratings) {
    if (rating.criterion === criterion && rating.evaluator_type === 'human') newest.set(rating.rater, rating);
  }
  return [...newest.values()].sort((a, b) => compareText(a.rater, b.rater));
}
