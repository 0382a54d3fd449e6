import { contestOf, type Contest } from '../../../ui/views/ranks/contest.ts';
import type { RunEvaluation } from '../scoring/evaluation.ts';
import { groupMargins } from '../scoring/margins.ts';
import type { QualityBoard } from '../scoring/published.ts';

/** One group's ranked tools and their rule, from the board as published and all of the job's evaluations. */
export function groupContest(
  board: QualityBoard,
  evaluations: readonly RunEvaluation[],
  group: string,
): Contest {
  const byRun = new Map(evaluations.filter((one) => one.group === group).map((one) => [one.run.id, one]));
  const ranked = board.standings
    .filter((standing) => standing.group === group && standing.rank !== null)
    .map(({ result }) => byRun.get(result!.run)!);
  const margins = board.ties === 'paired' ? groupMargins(ranked) : null;
  return contestOf(board, margins, ranked[0]?.core.length ?? 0, group);
}
