/** A change in words: "Birch fell from 2nd to 4th: new run of 2026-12-03, accuracy 8.4 → 7.1". */
import { own, sortedUnique } from '../../../base/collections.ts';
import { ordinal } from '../../../base/wording.ts';
import { scoreWithUnit } from '../../board/measure-text.ts';
import type { Measure } from '../../board/measure.ts';
import type { Standing } from '../../board/standing.ts';
import type { Cause } from './comparison.ts';

const MOST_DIMENSIONS = 4;

/** Of the board before and after. They differ only under a new methodology version. */
export type Measures = [before: Measure, after: Measure];

export function sentence(
  headline: string,
  causes: readonly Cause[],
  details: readonly string[] = [],
): string {
  return `${headline}: ${[...new Set(causes.map(({ text }) => text)), ...details].join(', ')}`;
}

export function headlineOf(
  before: Standing | undefined,
  after: Standing | undefined,
  [was, is]: Measures,
): string {
  if (after === undefined) return 'left the board';
  if (after.score === null) {
    if (before === undefined) return 'joined the board, not yet tested';
    return before.score === null
      ? 'is still not tested'
      : `lost its score of ${scoreWithUnit(before.score, was)}`;
  }
  if (before === undefined || before.score === null) {
    const score = scoreWithUnit(after.score, is);
    return after.rank === null
      ? `scored ${score}, with no rank`
      : `entered at ${ordinal(after.rank)} with ${score}`;
  }
  if (before.rank !== after.rank) {
    if (after.rank === null) return 'left the ranking';
    if (before.rank === null) return `entered the ranking at ${ordinal(after.rank)}`;
    return `${after.rank > before.rank ? 'fell' : 'rose'} from ${ordinal(before.rank)} to ${ordinal(after.rank)}`;
  }
  if (after.freshness && before.freshness !== after.freshness) return `turned ${after.freshness}`;
  return after.rank === null ? 'stays unranked' : `stays ${ordinal(after.rank)}`;
}

/** The dimensions that moved most, then the rest of what a reader would notice. */
export function detailsOf(before: Standing, after: Standing, measures: Measures): string[] {
  // A standing with null here has never been tested, so there is nothing to compare.
  if (before.dimensions === null || after.dimensions === null) return [];
  const [was, is] = [before.dimensions ?? {}, after.dimensions ?? {}];
  const ids = sortedUnique([...Object.keys(was), ...Object.keys(is)]);
  const dimensions = ids
    .map((id) => ({ id, from: own(was, id)?.score ?? null, to: own(is, id)?.score ?? null }))
    .sort((a, b) => Math.abs((b.to ?? 0) - (b.from ?? 0)) - Math.abs((a.to ?? 0) - (a.from ?? 0)))
    .flatMap(({ id, from, to }) => figureMove(id, from, to, measures));
  const words = (name: string, from: string | null, to: string | null): string[] =>
    from === to ? [] : [`${name} ${from ?? 'none'} → ${to ?? 'none'}`];
  return [
    // A job's only dimension says nothing that its score does not.
    ...(ids.length === 1 ? [] : dimensions.slice(0, MOST_DIMENSIONS)),
    ...figureMove('score', before.score, after.score, measures),
    ...(before.rank === after.rank ? [] : words('freshness', before.freshness, after.freshness)),
    ...words('status', before.status, after.status),
    ...words('confidence', before.confidence, after.confidence),
  ];
}

/** A move too slight to show in the usual digits gets one more. */
export function figureMove(
  name: string,
  from: number | null,
  to: number | null,
  measures: Measures,
): string[] {
  const withMoreDigits = (more: number): string[] =>
    measures.map((measure, at) => {
      const value = at === 0 ? from : to;
      return value === null ? 'none' : scoreWithUnit(value, { ...measure, digits: measure.digits + more });
    });
  const [usual, finer] = [withMoreDigits(0), withMoreDigits(1)];
  if (finer[0] === finer[1]) return [];
  return [`${name} ${(usual[0] === usual[1] ? finer : usual).join(' → ')}`];
}
