import { z } from 'zod';
import { methodBoardSchema, standingBaseSchema } from '../standing.ts';

export const qualityStandingSchema = standingBaseSchema.extend({});

export const qualityBoardSchema = methodBoardSchema.extend({
  method: z.literal('quality'),
  standings: z.array(qualityStandingSchema),
});

export type QualityBoard = z.output<typeof qualityBoardSchema>;
