import { verdictOf, type Verdict } from '../../../../ui/views/ranks/verdict.ts';
import { paired, type Paired } from '../../scoring/paired.ts';
import type { AnalysedStanding, JobAnalysis } from '../analysis.ts';

/** `pairs.json`: each pair that shares a task, from the side of the tool that is listed first on the board. */
export interface Pairs {
  pairs: ({ tools: [string, string]; verdict: Verdict | null } & Paired)[];
}

/** Null unless both are ranked. */
export function verdictOn(
  { contest }: JobAnalysis,
  first: AnalysedStanding,
  second: AnalysedStanding,
): Verdict | null {
  const [a, b] = [first, second].map(({ standing }) => contest.ranked.get(standing.tool));
  return a && b ? verdictOf(contest.rule, a, b) : null;
}

export function pairsDownload(analysis: JobAnalysis): Pairs {
  const { entries, workings } = analysis;
  return {
    pairs: entries.flatMap((first, at) =>
      entries.slice(at + 1).flatMap((second): Pairs['pairs'] => {
        const pair = paired(first.working.parts, second.working.parts, workings.rules.floor);
        const verdict = verdictOn(analysis, first, second);
        return pair ? [{ tools: [first.standing.tool, second.standing.tool], ...pair, verdict }] : [];
      }),
    ),
  };
}
