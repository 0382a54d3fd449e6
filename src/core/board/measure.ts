/** What a board's scores are: their unit, their direction, their range, and how many digits pages show. */
import { z } from 'zod';

export const measureSchema = z.object({
  unit: z.string().nullable().describe('Such as "s" or "%". Null for points and plain numbers.'),
  better: z.enum(['higher', 'lower']),
  range: z
    .tuple([z.number(), z.number()])
    .nullable()
    .describe('The lowest and the highest possible score, if there are such.'),
  digits: z.int().describe('How many decimals pages show.'),
});

export type Measure = z.output<typeof measureSchema>;

export function pointsOutOf(top: number): Measure {
  return { unit: null, better: 'higher', range: [0, top], digits: 1 };
}

/**
 * The measure of a published record. Older records have none, and are in points, out of 100 unless they say
 * otherwise.
 */
export function measureOf({ measure, out_of = 100 }: { measure?: Measure; out_of?: number }): Measure {
  return measure ?? pointsOutOf(out_of);
}
