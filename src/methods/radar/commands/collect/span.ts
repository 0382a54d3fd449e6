import type { Day } from '../../../../base/day.ts';

/** The days whose items are wanted, both ends included. */
export interface Span {
  first: Day;
  last: Day;
  today: Day;
}

export function dayOf(moment: string | number): Day {
  return new Date(moment).toISOString().slice(0, 10);
}
