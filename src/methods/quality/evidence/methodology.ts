import { sum } from 'd3-array';
import { z } from 'zod';
import { stripFloatError } from '../../../base/round.ts';
import { between, choice, id } from '../../../core/dataset/schema/fields.ts';
import { categoryBase, jobBase, methodologyBase } from '../../../core/dataset/schema/methodology-base.ts';
import { rankingFields } from '../../../core/dataset/schema/ranking.ts';
import { byPart } from './judgment.ts';

const V1_WEIGHTS = { behaviour: 30, visual: 30, engineering: 20, usability: 20 };

export const qualityMethodologySchema = z.strictObject({
  ...methodologyBase,
  method: choice(['quality']),
  weights: z
    .strictObject(byPart(() => between(0, 100, ' (percent)')))
    .refine((weights) => stripFloatError(sum(Object.values(weights))) === 100, {
      error: 'four percentages that add up to 100',
    })
    .default(V1_WEIGHTS),
  ...rankingFields,
  calibration: z
    .strictObject({
      min_separation: between(0, 10)
        .default(1)
        .describe('What pages must lose with their scripts, on average.'),
      max_spread: between(0, 10).default(1).describe('How far repeated scores of one page may lie apart.'),
    })
    .prefault({}),
  categories: z.record(id, z.strictObject(categoryBase)),
  jobs: z.record(id, z.strictObject(jobBase)),
});

export type QualityMethodology = z.output<typeof qualityMethodologySchema>;
