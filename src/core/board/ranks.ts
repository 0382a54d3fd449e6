import { compareText, sortedUnique } from '../../base/collections.ts';
import type { Measure } from './measure.ts';
import type { Placing } from './standing.ts';

/** Rounded as published, so that anyone can redo the ranks from the downloads. */
export interface Contender {
  tool: string;
  score: number;
  interval: readonly [low: number, high: number];
}

export const UNPLACED: Placing = { rank: null, rank_range: null, indistinguishable_from: null };

type Better = Measure['better'];

/** Orders by score, the best first, and then by id. */
export function bestFirst(
  better: Better,
): (a: Pick<Contender, 'tool' | 'score'>, b: Pick<Contender, 'tool' | 'score'>) => number {
  return (a, b) =>
    (better === 'higher' ? b.score - a.score : a.score - b.score) || compareText(a.tool, b.tool);
}

/** Where lower is better, the rules are those for the negated scores. */
function higherIsBetter(contenders: readonly Contender[], better: Better): readonly Contender[] {
  if (better === 'higher') return contenders;
  return contenders.map(({ tool, score, interval: [low, high] }) => ({
    tool,
    score: -score,
    interval: [-high, -low],
  }));
}

function isAbove(a: Contender, b: Contender): boolean {
  return a.interval[0] > b.interval[1];
}

/** Going from the best score, a tool shares the rank of the group before it unless a member of that group is above it. */
export function sharedRanks(contenders: readonly Contender[], better: Better): Map<string, number> {
  const ranks = new Map<string, number>();
  let rank = 1;
  let highestLowEnd = -Infinity;
  const inOrder = higherIsBetter(contenders, better).toSorted(bestFirst('higher'));
  for (const [position, { tool, interval }] of inOrder.entries()) {
    if (highestLowEnd > interval[1]) [rank, highestLowEnd] = [position + 1, -Infinity];
    highestLowEnd = Math.max(highestLowEnd, interval[0]);
    ranks.set(tool, rank);
  }
  return ranks;
}

export function place(scored: readonly Contender[], { better }: Measure): Map<string, Placing> {
  const ranks = sharedRanks(scored, better);
  const contenders = higherIsBetter(scored, better);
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
