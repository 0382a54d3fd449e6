import { z } from 'zod';
import { between, text } from './fields.ts';

const share = between(0, 1, ' (a share of the picture)');

/** What would give a tool away to a rater, beyond its names, vendor and model. */
export const blindSchema = z.strictObject({
  aliases: z.array(text).default([]).describe('Other words by which its text names it.'),
  watermarks: z
    .array(z.strictObject({ left: share, top: share, width: share, height: share }))
    .default([])
    .describe("Where it marks its pictures. Packs cover these regions in every tool's output."),
});

export type Region = z.output<typeof blindSchema>['watermarks'][number];
