import { sum } from 'd3-array';
import { own } from '../../../base/collections.ts';
import { stripFloatError } from '../../../base/round.ts';
import { jobSettings } from '../evidence/job-settings.ts';
import type { Job, LabMethodology } from '../evidence/schema/methodology.ts';

/**
 * A job's weights as shares of 1. Pinned dimensions keep their percentage, and the rest are scaled
 * to fill what is left of 100. A weight of 0 drops its dimension.
 */
export function jobWeights(methodology: LabMethodology, job: Job): Map<string, number> {
  const { freeWeights } = jobSettings(methodology, job);
  const left = 100 - sum(Object.values(job.pinned));
  const freeTotal = sum(freeWeights.values());
  const weights = new Map<string, number>();
  for (const id of Object.keys(methodology.dimensions)) {
    const percent =
      own(job.pinned, id) ?? (freeTotal > 0 ? (left * (freeWeights.get(id) ?? 0)) / freeTotal : 0);
    if (stripFloatError(percent) > 0) weights.set(id, percent / 100);
  }
  return weights;
}

/** 10 × Σ(weight × dimension) ÷ Σ weight. */
export function weightedScore(dimensions: readonly { weight: number; score: number }[]): number {
  return (
    (10 * sum(dimensions, ({ weight, score }) => weight * score)) / sum(dimensions, ({ weight }) => weight)
  );
}
