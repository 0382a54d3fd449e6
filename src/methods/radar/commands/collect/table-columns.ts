/** Chooses the columns of a review site's export. Unused ones are reported, so that a misspelt axis is noticed. */
import { shown } from '../../../../base/problem.ts';
import { Findings } from '../../../../services/files/findings.ts';
import type { FileReading } from '../../../../services/files/reading.ts';
import { columnNamed } from '../../../../services/tables/columns.ts';
import { folded } from '../../../../services/tables/headings.ts';
import { reviewColumns } from '../../../../services/tables/reviews/columns.ts';
import { reviewHeadings } from '../../../../services/tables/reviews/headings.ts';
import type { Sheet } from '../../../../services/tables/sheet.ts';

const ADDRESS_HEADINGS = ['reviewurl', 'url', 'link', 'permalink'];

export interface SignalColumns extends Partial<Record<'tool' | 'id' | 'url' | 'axis', number | undefined>> {
  date: number;
  /** One without an axis is the overall rating. */
  ratings: { column: number; axis?: string }[];
}

export function signalColumns(
  sheet: Sheet,
  axes: readonly { id: string; name: string }[],
  { options, findings }: FileReading,
): SignalColumns {
  const headings = sheet.header.cells.map(String);
  const headed = (...usual: string[]): number | undefined => {
    const heading = headings.find((found) => found !== '' && usual.includes(folded(found)));
    return heading === undefined ? undefined : columnNamed(sheet, heading);
  };
  const ofAxes = axes.flatMap(({ id, name }) => {
    const column = headed(folded(id), folded(name));
    return column === undefined ? [] : [{ column, axis: id }];
  });
  // The reader of reviews insists on a score, which a table of axes alone does not need.
  const standIn =
    ofAxes[0] && headed(...reviewHeadings('score')) === undefined
      ? [{ role: 'score' as const, heading: headings[ofAxes[0].column]! }]
      : [];
  // Its remarks are about moderating reviews, which signals do not need.
  const choices = [...standIn, ...(options.column ?? [])];
  const { tool, id, date, score } = reviewColumns(sheet, { ...options, column: choices }, new Findings());
  const overall = ofAxes.some(({ column }) => column === score) ? [] : [{ column: score! }];
  const named = { tool, id, date: date!, url: headed(...ADDRESS_HEADINGS), axis: headed('axis') };
  const read = [...Object.values(named), score, ...ofAxes.map(({ column }) => column)];
  for (const heading of headings.filter((found, column) => found && !read.includes(column)))
    findings.leaveOut({ origin: sheet.origin, at: sheet.header.at }, `the column ${shown(heading)}`);
  return { ...named, ratings: [...overall, ...ofAxes] };
}
