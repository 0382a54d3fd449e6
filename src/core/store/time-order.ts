import { group } from 'd3-array';
import type { Day } from '../../base/day.ts';
import { compareText } from '../../base/collections.ts';

/**
 * Sorts the items of one day and subject by time. Items without a time keep their positions, since they could be
 * earlier or later.
 */
export function inOrderOfTime<Item extends { date: Day; time?: string | null | undefined }>(
  items: readonly Item[],
  subjectOf: (item: Item) => string = () => '',
): Item[] {
  const keyOf = (item: Item): string => `${item.date} ${subjectOf(item)}`;
  const timed = items.filter(({ time }) => time).sort((a, b) => compareText(a.time!, b.time!));
  const latestFirst = group(timed.reverse(), keyOf);
  return items.map((item) => (item.time ? latestFirst.get(keyOf(item))!.pop()! : item));
}
