import { inTheFuture, type Day } from '../day.ts';
import { evidenceDates } from '../evidence-dates.ts';
import type { Problem } from '../problem.ts';
import { problemAt } from '../read/entry.ts';
import type { Parts } from '../read/parts.ts';

/** The one rule that needs the clock. */
export function* futureProblems(parts: Parts, today: Day): Generator<Problem> {
  for (const { date, entry, keys } of evidenceDates(parts)) {
    if (date > today) yield problemAt(entry, keys, inTheFuture(date, today));
  }
}
