/** Figures that others state without their rows. Nothing is computed from them. */
import { z } from 'zod';
import { compareText } from '../dataset/order.ts';
import { sourceSchema } from '../dataset/schema/source.ts';
import { roundFields } from '../stats/round-once.ts';
import { roundHalfUp } from '../stats/round.ts';
import type { StoredFigure } from '../store/reported.ts';
import { unroundedField } from './unrounded.ts';

export const reportedSchema = z.object({
  tool: z.string(),
  measure: z.string(),
  value: z.number().describe('Out of 100. It was not reproduced, and has no interval and no rank.'),
  date: z.iso.date(),
  note: z.string().nullable(),
  source: sourceSchema,
  ...unroundedField,
});

export type Reported = z.output<typeof reportedSchema>;

/** Each tool's newest figure for each measure: by measure, and then the highest first. */
export function figuresInForce(oldestFirst: readonly StoredFigure[]): StoredFigure[] {
  const newest = new Map(oldestFirst.map((figure) => [`${figure.tool} ${figure.measure}`, figure]));
  return [...newest.values()].sort(
    (a, b) => compareText(a.measure, b.measure) || b.value - a.value || compareText(a.tool, b.tool),
  );
}

export function publishedFigure({ tool, measure, value, date, note, source }: StoredFigure): Reported {
  return roundFields(
    { tool, measure, value, date, note, source },
    { value: (stated) => roundHalfUp(stated, 2) },
  );
}
