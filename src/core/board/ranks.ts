import { compareText, sortedUnique } from '../../base/order.ts';
import type { Placing } from './standing.ts';

/** Rounded as published, so that anyone can redo the ranks from the downloads. */
export interface Contender {
  tool: string;
  score: number;
  interval: readonly [low: number, high: number];
}

export const UNPLACED: Placing = { rank: null, rank_range: null, indistinguishable_from: null };

export function byScoreThenId(a: Contender, b: Contender): number {
  return b.score - a.score || compareText(a.tool, b.tool);
}

function isAbove(a: Contender, b: Contender): boolean {
  return a.interval[0] > b.interval[1];
}

/** Going down by score, a tool shares the rank of the group before it unless a member of that group is above it. */
export function sharedRanks(contenders: readonly Contender[]): Map<string, number> {
  const ranks = new Map<string, number>();
  let rank = 1;
  let highestLowEnd = -Infinity;
  for (const [position, { tool, interval }] of contenders.toSorted(byScoreThenId).entries()) {
    if (highestLowEnd > interval[1]) [rank, highestLowEnd] = [position + 1, -Infinity];
    highestLowEnd = Math.max(highestLowEnd, interval[0]);
    ranks.set(tool, rank);
  }
  return ranks;
}

export function place(contenders: readonly Contender[]): Map<string, Placing> {
  const ranks = sharedRanks(contenders);
  return new Map(
    contenders.map((contender) => {
      const others = contenders.filter((other) => other !== contender);
      const above = others.filter((other) => isAbove(other, contender));
      const below = others.filter((other) => isAbove(contender, other));
      const level = others.filter((other) => !isAbove(other, contender) && !isAbove(contender, other));
      const placing: Placing = {
        rank: ranks.get(contender.tool)!,
        rank_range: [1 + above.length, contenders.length - below.length],
        indistinguishable_from: sortedUnique(level.map((other) => other.tool)),
      };
      return [contender.tool, placing];
    }),
  );
}
