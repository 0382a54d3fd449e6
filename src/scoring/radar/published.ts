import { z } from 'zod';
import { methodBoardSchema, standingBaseSchema } from '../standing.ts';

export const radarStandingSchema = standingBaseSchema.extend({});

export const radarBoardSchema = methodBoardSchema.extend({
  method: z.literal('radar'),
  standings: z.array(radarStandingSchema),
});

export type RadarBoard = z.output<typeof radarBoardSchema>;
