import type { Board } from '../../../core/board/board.ts';
import { groupOf, type Placing } from '../../../core/board/standing.ts';
import { tieRule, type Contender, type Margins, type TieRule } from '../../../core/board/ties.ts';
import { rankingOf, type Ranking } from '../../../core/dataset/schema/ranking.ts';

/** The ranked tools of a board, or of one of its groups, with the rule that ranked them. */
export interface Contest extends Ranking {
  /** By id, in published order. */
  ranked: Map<string, Contender & Placing>;
  /** Null unless ties are paired. */
  margins: Margins | null;
  rule: TieRule;
  tasks: number;
}

/** `board` must be as published: the true values of a copy for display could tip a verdict. */
export function contestOf(board: Board, margins: Margins | null, tasks: number, group?: string): Contest {
  const ranked = board.standings.flatMap((standing) => {
    const { rank, score, interval } = standing;
    const isRanked = groupOf(standing) === group && rank !== null && score !== null && interval !== null;
    return isRanked ? { ...standing, score, interval } : [];
  });
  return {
    ...rankingOf(board),
    ranked: new Map(ranked.map((standing) => [standing.tool, standing])),
    margins,
    rule: tieRule(board.measure.better, margins),
    tasks,
  };
}
