/** How evidence ages under every method: FRESH through its window, STALE through twice that, and then EXPIRED. */
import { addDays, type Day } from '../../base/day.ts';
import type { Freshness } from './standing.ts';

/** Both in days. Evidence that does not age has an infinite window. */
export function freshnessByAge(age: number, window: number): Freshness {
  return age > 2 * window ? 'EXPIRED' : age > window ? 'STALE' : 'FRESH';
}

/** The first day on which it is STALE, and the first on which it is EXPIRED. */
export function turningDays(testedOn: Day, window: number): Record<'stale' | 'expired', Day> {
  return { stale: addDays(testedOn, window + 1), expired: addDays(testedOn, 2 * window + 1) };
}
