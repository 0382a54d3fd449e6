import { z } from 'zod';
import { choice, id } from '../schema/fields.ts';
import { categoryBase, jobBase, methodologyBase } from '../schema/methodology-base.ts';

export const radarMethodologySchema = z.strictObject({
  ...methodologyBase,
  method: choice(['radar']),
  categories: z.record(id, z.strictObject(categoryBase)),
  jobs: z.record(id, z.strictObject(jobBase)),
});

export type RadarMethodology = z.output<typeof radarMethodologySchema>;
