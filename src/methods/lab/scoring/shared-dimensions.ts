/** Leaving a weak dimension unmeasured raises a score, so tools that differ are also compared on what they share. */
import { max } from 'd3-array';
import type { Assessment } from './assessment.ts';
import { hasScore } from './dimensions.ts';
import type { ScoredStanding } from './published.ts';
import { weightedScore } from './weights.ts';

/** Null when every ranked tool has the same dimensions. */
export function sharedDimensions(ranked: readonly Assessment[]): string[] | null {
  const held = ranked.map(({ dimensions }) => dimensions.filter(hasScore).map(({ id }) => id));
  const shared = (held[0] ?? []).filter((id) => held.every((ids) => ids.includes(id)));
  return held.every((ids) => ids.length === shared.length) ? null : shared;
}

export function sharedScore({ dimensions }: Assessment, shared: readonly string[] | null): number | null {
  if (shared === null || shared.length === 0) return null;
  return weightedScore(dimensions.filter(hasScore).filter(({ id }) => shared.includes(id)));
}

/** The tools in first place. One that is there alone is joined by those who match it on the shared dimensions. */
export function leadersOf(ranked: readonly ScoredStanding[], shared: readonly string[] | null): string[] {
  const first = ranked.filter(({ rank }) => rank === 1);
  if (first.length !== 1 || shared === null) return first.map(({ tool }) => tool);
  const best = max(ranked, ({ shared_score }) => shared_score) ?? null;
  return ranked
    .filter(({ rank, shared_score }) => rank === 1 || shared_score === best)
    .map(({ tool }) => tool);
}
