import { paired, type Paired } from '../../scoring/paired.ts';
import type { Entry, Study } from '../study.ts';

/** `pairs.json`: each pair that shares a task, from the side of the tool that is listed first on the board. */
export interface Pairs {
  pairs: ({ tools: [string, string] } & Paired)[];
}

/** `isWanted` gets two positions on the board, the earlier first. */
export function pairsOf(
  { entries, workings }: Study,
  isWanted: (first: number, second: number) => boolean = () => true,
): { first: Entry; second: Entry; pair: Paired }[] {
  return entries.flatMap((first, at) =>
    entries.flatMap((second, other) => {
      const pair =
        other > at &&
        isWanted(at, other) &&
        paired(first.working.parts, second.working.parts, workings.rules.floor);
      return pair ? { first, second, pair } : [];
    }),
  );
}

export function pairsDownload(study: Study): Pairs {
  return {
    pairs: pairsOf(study).map(({ first, second, pair }) => ({
      tools: [first.standing.tool, second.standing.tool],
      ...pair,
    })),
  };
}
