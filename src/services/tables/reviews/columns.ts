import { shown } from '../../../base/problem.ts';
import { listed } from '../../../base/wording.ts';
import { fatal, type Findings } from '../../files/findings.ts';
import type { FileOptions } from '../../files/reading.ts';
import { columnNamed } from '../columns.ts';
import { folded, type ColumnChoice } from '../headings.ts';
import type { Sheet } from '../sheet.ts';
import { REVIEW_ROLES, reviewHeadings, type ReviewRole } from './headings.ts';

export type ReviewColumns = Partial<Record<ReviewRole, number>>;

const LACKING: [ReviewRole, string][] = [
  ['verified', 'No column says who is verified, so nobody is, and no review counts until you say so.'],
  ['affiliated', 'No column says who has a tie to the vendor, so nobody is taken to.'],
  ['reviewer', 'No column names the reviewer, so a second review by one person is not noticed.'],
];

/** The table reader knows a header by a tool, a task and a score. In reviews, the date stands in for the task. */
export function headerClues(choices: readonly ColumnChoice[] = []): ColumnChoice[] {
  return (['tool', 'date', 'score'] as const).flatMap((role) =>
    [
      ...reviewHeadings(role),
      ...choices.flatMap((choice) => (choice.role === role ? choice.heading : [])),
    ].map((heading): ColumnChoice => ({ role: role === 'date' ? 'task' : role, heading })),
  );
}

export function reviewColumns(
  sheet: Sheet,
  { column: choices = [], tool }: FileOptions,
  findings: Findings,
): ReviewColumns {
  const where = { origin: sheet.origin, at: sheet.header.at };
  const headings = sheet.header.cells.map(String);
  const columns: ReviewColumns = {};
  for (const { role, heading } of choices)
    if (heading !== '') columns[role as ReviewRole] = columnNamed(sheet, heading);
  for (const role of REVIEW_ROLES.filter((role) => !choices.some((choice) => choice.role === role))) {
    const free = headings.filter((_, column) => !Object.values(columns).includes(column));
    const [heading] = reviewHeadings(role).flatMap((usual) =>
      free.filter((found) => folded(found) === usual),
    );
    if (heading !== undefined) columns[role] = columnNamed(sheet, heading);
  }

  const lacking = (['tool', 'date', 'score'] as const).filter(
    (role) => !(role in columns) && !(role === 'tool' && tool),
  );
  if (lacking.length > 0) {
    const flags = lacking.map(
      (role) => `--column ${role}=HEADING${role === 'tool' ? ' (or --tool ID)' : ''}`,
    );
    throw fatal(
      where,
      `No column holds the ${listed(lacking)}. Pass ${listed(flags)}. The headings are ${listed(headings.filter(Boolean).map(shown), 12)}.`,
    );
  }
  if (tool && 'tool' in columns)
    throw fatal(
      where,
      `${shown(headings[columns.tool!])} names the tool, and so does --tool. Leave that out, or pass --column tool=.`,
    );
  for (const [role, note] of LACKING)
    if (!(role in columns)) findings.note(`${note} --column ${role}=HEADING names one.`);
  for (const heading of headings.filter((found, column) => found && !Object.values(columns).includes(column)))
    findings.leaveOut(where, `the column ${shown(heading)}, which has no role`);
  return columns;
}

/** What may follow a rating on a scale up to `high`, as in "4/5", "4 out of 5" and "4 stars". */
export function ratingUnit(high: number): RegExp {
  return new RegExp(String.raw`\s*((/|out of)\s*${high}(\.0)?)?\s*(stars?)?$`, 'i');
}
