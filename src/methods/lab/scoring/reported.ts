/** Figures that others state without their rows. Nothing is computed from them. */
import { z } from 'zod';
import { compareText } from '../../../base/collections.ts';
import { roundHalfUp } from '../../../base/round.ts';
import { oneDecimal } from '../../../base/wording.ts';
import { addedIn } from '../../../core/board/field-marks.ts';
import { unroundedField } from '../../../core/board/unrounded.ts';
import { freeText } from '../../../core/dataset/schema/fields.ts';
import { olderForms } from '../../../core/ledger/records/agrees.ts';
import { roundFields } from '../../../stats/round-once.ts';
import { sourceSchema } from '../evidence/schema/source.ts';
import { ownScale } from '../evidence/source-scale.ts';
import type { StoredFigure } from '../evidence/store/reported.ts';

export const reportedSchema = z.object({
  tool: z.string(),
  measure: z.string(),
  value: z
    .number()
    .describe(
      "The source's number, on `source.scale`; a share of 1 is given as a percentage. It was not reproduced, and has no interval and no rank.",
    ),
  out_of_100: addedIn(
    '0.2.0',
    z.number().describe("Its place from the worst value of the source's scale (0) to the best (100)."),
  ),
  date: z.iso.date(),
  note: freeText.nullable(),
  source: sourceSchema,
  ...unroundedField,
});

export type Reported = z.output<typeof reportedSchema>;

/** Each tool's newest figure for each measure: by measure, and then the best first. */
export function figuresInForce(oldestFirst: readonly StoredFigure[]): StoredFigure[] {
  const newest = new Map(oldestFirst.map((figure) => [`${figure.tool} ${figure.measure}`, figure]));
  return [...newest.values()].sort(
    (a, b) => compareText(a.measure, b.measure) || b.value - a.value || compareText(a.tool, b.tool),
  );
}

export function publishedFigure({
  tool,
  measure,
  value,
  stated,
  date,
  note,
  source,
}: StoredFigure): Reported {
  const figure = { tool, measure, value: stated, out_of_100: roundHalfUp(value, 2), date, note, source };
  return ownScale(source)
    ? figure
    : roundFields({ ...figure, value }, { value: (exact) => roundHalfUp(exact, 2) });
}

/** A percentage is shown as scores are. On another scale one decimal could hide all, as in an error rate of 0.04. */
export function figureText({ value, source }: Reported): string {
  return ownScale(source) ? String(Number(value.toPrecision(6))) : oneDecimal(value);
}

/** What a reader needs to know of a figure that is no percentage. */
export function scaleText({ source }: Pick<Reported, 'source'>): string | null {
  const scale = ownScale(source);
  if (!scale) return null;
  return scale[0] > scale[1] ? 'lower is better' : `on a scale from ${scale[0]} to ${scale[1]}`;
}

// A figure that was published before `out_of_100` existed holds that number as its `value`.
olderForms.set(reportedSchema, (older, newer) =>
  'out_of_100' in older ? older : { ...older, value: newer.value, out_of_100: older.value },
);
