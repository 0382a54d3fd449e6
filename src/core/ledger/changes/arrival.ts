/** Evidence may be dated before an edition that did not have it. Its cause then says when it really arrived. */
import { sortedUnique } from '../../../base/collections.ts';
import type { Day } from '../../../base/day.ts';
import { listed } from '../../../base/wording.ts';
import type { StateComparison } from './comparison.ts';

export function isLate(date: Day, { before }: StateComparison): boolean {
  return before.lastEdition !== null && date < before.lastEdition;
}

/** What follows the words for something new that has these dates. Nothing if none is late. */
export function lateNote(dates: readonly Day[], comparison: StateComparison, areNamed = false): string {
  const late = sortedUnique(dates.filter((date) => isLate(date, comparison)));
  if (late.length === 0) return '';
  const [edition, today] = [comparison.before.lastEdition!, comparison.after.date!];
  const dated = areNamed && late.length === new Set(dates).size ? '' : `dated ${listed(late, 3)}, but `;
  return ` (${dated}arrived after the edition of ${edition}${today > edition ? `, by ${today}` : ''})`;
}

/** "2026-01-01 and 2026-01-02", with the note if they are the dates of something new. */
export function datesOf(dates: readonly Day[], areNew: boolean, comparison: StateComparison): string {
  return listed(sortedUnique(dates), 3) + (areNew ? lateNote(dates, comparison, true) : '');
}
