/** What other tools did to a standing. A rank depends on them, and so does confidence, through the raters' agreement. */
import { isDeepStrictEqual } from 'node:util';
import { rollup } from 'd3-array';
import { listed } from '../../../base/wording.ts';
import type { Measure } from '../../board/measure.ts';
import { sharedRanks, type Contender } from '../../board/ranks.ts';
import type { Cause } from './comparison.ts';
import type { LabelledStanding, StandingPair } from './findings.ts';

export function nameOfPair({ before, after }: StandingPair): string {
  return (after ?? before)!.label.name;
}

export function moveOf(rivals: readonly StandingPair[]): Cause[] {
  const names = [...new Set(rivals)].map(nameOfPair);
  return names.length === 0 ? [] : [{ kind: 'another_tool', text: `the move of ${listed(names, 3)}` }];
}

/** Gives, for a tool whose rank changed, the rivals without whose move it would now have another rank. */
export function pushersAmong(
  pairs: readonly StandingPair[],
  measure: Measure,
): (pair: StandingPair) => StandingPair[] {
  const byGroup = rollup(
    pairs,
    (ofGroup) => pushersInGroup(ofGroup, measure),
    ({ group }) => group,
  );
  return (pair) => byGroup.get(pair.group)!(pair);
}

function pushersInGroup(
  pairs: readonly StandingPair[],
  { better }: Measure,
): (pair: StandingPair) => StandingPair[] {
  const movers = pairs.filter(
    (pair) => pair.causes.length > 0 && !isDeepStrictEqual(contender(pair.before), contender(pair.after)),
  );
  const ranksWithout = (undone: readonly StandingPair[]): Map<string, number> =>
    sharedRanks(
      pairs.flatMap((pair) => contender(undone.includes(pair) ? pair.before : pair.after) ?? []),
      better,
    );
  const withoutEach = new Map(movers.map((mover) => [mover, ranksWithout([mover])]));

  return (pair) => {
    const [was, is] = [pair.before?.standing.rank, pair.after?.standing.rank];
    if (!was || !is || was === is) return [];
    const rivals = movers.filter((mover) => mover !== pair);
    const decisive = rivals.filter((rival) => withoutEach.get(rival)!.get(pair.tool) !== is);
    return decisive.length > 0 || ranksWithout(rivals).get(pair.tool) === is ? decisive : rivals;
  };
}

function contender(entry: LabelledStanding | undefined): Contender | null {
  if (!entry?.standing.rank) return null;
  const { tool, score, interval } = entry.standing;
  return score === null ? null : { tool, score, interval: interval ?? [score, score] };
}
