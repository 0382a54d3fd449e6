/** Signs that a moderator should look twice. */
import { extent, group, range, rollup, sum } from 'd3-array';
import { addDays, daysBetween, type Day } from '../../../../base/day.ts';
import { compareText } from '../../../../base/collections.ts';
import type { Review } from '../../evidence/schema/review.ts';
import type { IncomingReview } from './anonymous.ts';

export interface ExistingReview {
  tool: string;
  review: Review;
}

const BURST = { least: 5, times: 4, daysAround: 30 };

/** Of two matching reviews, the later is the duplicate. Existing reviews are never changed. */
export function flagged(
  arrivals: readonly IncomingReview[],
  held: readonly ExistingReview[],
  keyPrefix: string,
): IncomingReview[] {
  const marks = new Set(held.flatMap(({ review }) => review.marks ?? []));
  const outline = (tool: string, { date, score }: Review): string => `${tool} ${date} ${score}`;
  // Reviews hashed under another key cannot be compared by hash, so looking alike is enough.
  const underOtherKey = new Set(
    held
      .filter(({ review }) => review.marks && !review.id.startsWith(keyPrefix))
      .map(({ tool, review }) => outline(tool, review)),
  );
  const all = [...held, ...arrivals.map(({ from, review }) => ({ tool: from.tool, review }))];
  const bursts = rollup(
    all,
    (ofTool) => burstDays(ofTool.map(({ review }) => review.date)),
    ({ tool }) => tool,
  );

  return arrivals
    .toSorted((a, b) => compareText(a.review.date, b.review.date))
    .map(({ from, review }) => {
      const flags: NonNullable<Review['flags']> = [];
      if (review.marks?.some((mark) => marks.has(mark)) || underOtherKey.has(outline(from.tool, review)))
        flags.push('duplicate');
      if (bursts.get(from.tool)!.has(review.date)) flags.push('burst');
      for (const mark of review.marks ?? []) marks.add(mark);
      return { from, review: flags.length > 0 ? { ...review, moderation_status: 'flagged', flags } : review };
    });
}

/** The days with unusually many reviews: several, and several times the tool's mean on the days around them. */
export function burstDays(dates: readonly Day[]): Set<Day> {
  const byDay = group(dates, (date) => date);
  const [first, last] = extent(dates) as [Day, Day];
  const isBurst = (day: Day, count: number): boolean => {
    const before = Math.min(BURST.daysAround, daysBetween(first, day));
    const others = before + Math.min(BURST.daysAround, daysBetween(day, last));
    const around =
      sum(range(others + 1), (step) => byDay.get(addDays(day, step - before))?.length ?? 0) - count;
    return count * others >= BURST.times * around;
  };
  return new Set(
    [...byDay]
      .filter(([day, { length }]) => length >= BURST.least && isBurst(day, length))
      .map(([day]) => day),
  );
}
