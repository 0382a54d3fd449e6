import { ascending } from 'd3-array';
import type { Day } from '../dataset/day.ts';
import { compareText } from '../dataset/order.ts';
import { PageHistory } from '../monitor/history.ts';
import { openCatalogue } from '../monitor/open-catalogue.ts';
import { evaluationsDue } from './evaluations.ts';
import { factsDue } from './facts.ts';
import { missingAssets, untestedTools } from './first-tests.ts';
import { DUE_KINDS, type DueItem } from './item.ts';
import { pendingRuns, ratingsDue } from './ratings.ts';
import { resultsDue } from './results.ts';

/** All that needs work on a day, by kind and then by date. A result is near its window `within` days before. */
export async function dueOn(root: string, day: Day, within: number): Promise<DueItem[]> {
  const { dataset, catalogue } = await openCatalogue(root, day);
  const kinds = Object.keys(DUE_KINDS);
  const place = ({ date = '', tool = '', job = '', why }: DueItem): string => `${date} ${tool} ${job} ${why}`;
  return [
    ...resultsDue(catalogue, within),
    ...factsDue(catalogue, new PageHistory(dataset, day)),
    ...ratingsDue(catalogue),
    ...pendingRuns(root),
    ...evaluationsDue(dataset, catalogue),
    ...untestedTools(catalogue),
    ...missingAssets(catalogue),
  ].sort(
    (a, b) => ascending(kinds.indexOf(a.kind), kinds.indexOf(b.kind)) || compareText(place(a), place(b)),
  );
}
