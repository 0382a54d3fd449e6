import { z } from 'zod';
import { choice, id } from '../schema/fields.ts';
import { categoryBase, jobBase, methodologyBase } from '../schema/methodology-base.ts';

export const qualityMethodologySchema = z.strictObject({
  ...methodologyBase,
  method: choice(['quality']),
  categories: z.record(id, z.strictObject(categoryBase)),
  jobs: z.record(id, z.strictObject(jobBase)),
});

export type QualityMethodology = z.output<typeof qualityMethodologySchema>;
