import { paired, type Paired } from '../../scoring/paired.ts';
import type { AnalysedStanding, JobAnalysis } from '../analysis.ts';

/** `pairs.json`: each pair that shares a task, from the side of the tool that is listed first on the board. */
export interface Pairs {
  pairs: ({ tools: [string, string] } & Paired)[];
}

/** `isWanted` gets two positions on the board, the earlier first. */
export function pairsOf(
  { entries, workings }: JobAnalysis,
  isWanted: (first: number, second: number) => boolean = () => true,
): { first: AnalysedStanding; second: AnalysedStanding; pair: Paired }[] {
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

export function pairsDownload(analysis: JobAnalysis): Pairs {
  return {
    pairs: pairsOf(analysis).map(({ first, second, pair }) => ({
      tools: [first.standing.tool, second.standing.tool],
      ...pair,
    })),
  };
}
