/** What has an order on the page is a list, since a record sorts the keys of a map. */
import { z } from 'zod';
import { own } from '../../../base/collections.ts';
import { amount, choice, id, text } from '../../../core/dataset/schema/fields.ts';
import { categoryBase, jobBase, methodologyBase } from '../../../core/dataset/schema/methodology-base.ts';
import { acesSchema, share } from './aces.ts';
import { signalSourceSchema } from './source.ts';

const axisSchema = z.strictObject({
  id,
  name: text,
  description: text.optional(),
  weight: amount.default(1).describe('In the headline, relative to the other axes.'),
});

const thresholdsSchema = z.strictObject({
  axis_confidence: share.default(0.3).describe('Below this, an axis shows "Insufficient data".'),
  ranked_coverage: share.default(0.6).describe('Coverage needed for a rank.'),
  tested_coverage: share.default(0.8).describe('Coverage needed for TESTED.'),
  high_confidence: share.default(0.7).describe("Of the weighted mean of the axes' confidence."),
  medium_confidence: share.default(0.5),
});

const jobSchema = z.strictObject({
  ...jobBase,
  weights: z.record(id, amount).default({}).describe("In place of the axes' own weights."),
});

export const radarMethodologySchema = z.strictObject({
  ...methodologyBase,
  method: choice(['radar']),
  axes: z.array(axisSchema).min(3).max(16).describe('Clockwise from the top.'),
  sources: z.array(signalSourceSchema).describe('The weight matrix, a row for each source.'),
  aces: acesSchema,
  thresholds: thresholdsSchema.prefault({}),
  categories: z.record(id, z.strictObject(categoryBase)),
  jobs: z.record(id, jobSchema),
});

export type RadarMethodology = z.output<typeof radarMethodologySchema>;
export type RadarJob = z.output<typeof jobSchema>;

/** Relative weights in the headline, in the order of the axes. */
export function axisWeights({ axes }: RadarMethodology, job: RadarJob): Map<string, number> {
  return new Map(axes.map(({ id, weight }) => [id, own(job.weights, id) ?? weight]));
}

/** The axes that an evaluation scores, in their order. */
export function acesDimensions({ axes, aces }: RadarMethodology): RadarMethodology['axes'] {
  return axes.filter(({ id }) => Object.hasOwn(aces.weights, id));
}

export function retestDays({ categories }: RadarMethodology, job: RadarJob): number | null {
  return job.retest_days ?? categories[job.category]!.retest_days ?? null;
}
