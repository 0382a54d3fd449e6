import { z } from 'zod';
import {
  amount,
  between,
  choice,
  distinct,
  id,
  LARGEST,
  taskId,
  text,
  wholeNumber,
} from '../../../../core/dataset/schema/fields.ts';
import { categoryBase, jobBase, methodologyBase } from '../../../../core/dataset/schema/methodology-base.ts';
import { rankingFields } from '../../../../core/dataset/schema/ranking.ts';

const bound = between(-LARGEST, LARGEST);
const dimensionScore = between(0, 10);
const share = between(0, 1, ' (a share: write 80% as 0.8)');
const ours = z.boolean().optional().describe("Marks this as the site's own choice, not its source's.");

const stepSchema = z
  .strictObject({
    below: bound.optional().describe('The step holds when the quantity is less than this.'),
    up_to: bound.optional().describe('The step holds when the quantity is at most this.'),
    score: dimensionScore,
  })
  .refine((step) => (step.below === undefined) !== (step.up_to === undefined), {
    error: 'a step with either "below" or "up_to"',
  });

const anchorSchema = z.strictObject({
  of: taskId.describe('failure_rate, cost_per_usable_output, or any metric such as latency_ms.'),
  per: amount.positive({ error: 'more than 0' }).default(1).describe('Multiplies the quantity first.'),
  steps: z.array(stepSchema).min(1).describe('The first step that holds gives the score.'),
  otherwise: dimensionScore.describe('The score when no step holds.'),
  note: text.optional(),
  ours,
});

const rubricSchema = z.record(id, z.record(id, amount)).describe('For each item, the points of each answer.');

const weightsSchema = z.record(id, amount).describe('Relative weights by dimension. They are scaled to 100.');

/** What a category sets for its jobs, and a job may set for itself. */
const inherited = {
  weights: weightsSchema.optional(),
  anchors: z.record(id, anchorSchema).default({}).describe('Anchor tables by dimension.'),
  rubrics: z
    .record(id, rubricSchema)
    .default({})
    .describe("Rubrics by dimension, in place of the dimension's own."),
};

const jobSchema = z.strictObject({
  ...jobBase,
  ...inherited,
  deltas: z.record(id, bound).default({}).describe('Added to the weights.'),
  pinned: z
    .record(id, between(0, 100))
    .default({})
    .describe('Percentages that scaling leaves exactly as they are.'),
  requires: distinct(id).default([]).describe('A tool has no score until these dimensions have one.'),
});

const dimensionSchema = z.strictObject({
  name: text,
  description: text.optional(),
  rubric: rubricSchema.optional(),
  labels: z
    .record(id, text)
    .default({})
    .describe('Wording for a rubric\'s "item" and "item.answer" on pages.'),
  ours,
});

const thresholdsSchema = z.strictObject({
  tested_coverage: share.default(0.8).describe('Coverage needed for TESTED.'),
  ranked_coverage: share.default(0.6).describe('Coverage needed for a rank, and for medium confidence.'),
  high_repetitions: wholeNumber(1, 1000).default(3),
  medium_repetitions: wholeNumber(1, 1000).default(2),
  panel_raters: wholeNumber(1, 1000).default(2).describe('Raters that each rated output needs.'),
  alpha: share.default(0.667).describe('Agreement needed for high confidence.'),
  usable_score: dimensionScore.default(7).describe('An output is usable from this score.'),
  max_attempts: between(1, 1000).default(4).describe('Cap on attempts per usable output.'),
  fact_days: wholeNumber(1, 36_500).default(30).describe('A fact unchecked for longer is flagged.'),
  material_points: between(0, 100).default(5).describe('A move that a new version must not hide.'),
  other_review_weight: share.default(0.25).describe('Weight of a review about another job.'),
  min_reviews: amount.default(10).describe('Reviews needed before they enter the decision score.'),
  full_reviews: between(1, LARGEST).default(50).describe('Reviews at which their share is largest.'),
  max_review_share: share.default(0.2),
});

const average = choice(['median', 'mean']).default('median');

export const labMethodologySchema = z
  .strictObject({
    ...methodologyBase,
    method: choice(['lab']),
    floor: z.literal([0, 1]).default(1).describe('The lowest score of a dimension.'),
    combine: z.strictObject({ raters: average, repetitions: average }).prefault({}),
    max_missing: share.default(0).describe('Share of tasks that may be missing. One always may.'),
    ...rankingFields,
    thresholds: thresholdsSchema.prefault({}),
    dimensions: z.record(id, dimensionSchema),
    categories: z.record(id, z.strictObject({ ...categoryBase, ...inherited })),
    jobs: z.record(id, jobSchema),
  })
  .describe('lab/methodologies/<id>-<version>.yaml');

export type LabMethodology = z.output<typeof labMethodologySchema>;
export type Job = z.output<typeof jobSchema>;
export type Anchor = z.output<typeof anchorSchema>;
export type Rubric = z.output<typeof rubricSchema>;
export type Thresholds = z.output<typeof thresholdsSchema>;
