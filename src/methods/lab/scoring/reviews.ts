import { sum } from 'd3-array';
import { stripFloatError } from '../../../base/round.ts';
import type { Thresholds } from '../evidence/schema/methodology.ts';
import type { StoredReview } from '../evidence/store/claims.ts';

export interface Community {
  reviews: StoredReview[];
  /** The sum of the reviews' weights. */
  n: number;
  score: number;
  /** The community's share of the decision score. */
  share: number;
  decision: number;
}

/** What users say, kept apart from the lab's score. Null with no review that counts. */
export function communityOf(
  job: string,
  all: readonly StoredReview[],
  labScore: number,
  thresholds: Thresholds,
): Community | null {
  const { other_review_weight, min_reviews, full_reviews, max_review_share } = thresholds;
  const reviews = all.filter(
    (review) => review.verified && review.moderation_status === 'approved' && !review.is_affiliated,
  );
  const weightOf = (review: StoredReview): number => (review.use_case === job ? 1 : other_review_weight);
  const n = sum(reviews, weightOf);
  if (n === 0) return null;
  const score = (10 * sum(reviews, (review) => weightOf(review) * review.score)) / n;
  const share = stripFloatError(n) < min_reviews ? 0 : max_review_share * Math.min(1, n / full_reviews);
  return { reviews, n, score, share, decision: labScore * (1 - share) + score * share };
}
