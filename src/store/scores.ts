import type { Day } from '../dataset/day.ts';
import { inserter, select, type Store } from './store.ts';

/** What the store needs to know of a board, whatever its method. */
export interface StorableBoard {
  job: string;
  methodology: string;
  retest_days: number | null;
  standings: {
    tool: string;
    group?: string | null;
    status: string;
    freshness: string | null;
    confidence: string;
    rank: number | null;
    score: number | null;
    interval: [low: number, high: number] | null;
    coverage: number | null;
    tested_on: Day | null;
  }[];
}

export function writeBoards(store: Store, asOf: Day, boards: readonly StorableBoard[]): void {
  const addBoard = inserter(store, 'boards');
  const addScore = inserter(store, 'job_scores');
  store.transaction(() => {
    store.exec('DELETE FROM boards');
    store.prepare('UPDATE site SET as_of = ?').run(asOf);
    for (const board of boards) {
      addBoard(board.job, JSON.stringify(board));
      for (const [position, standing] of board.standings.entries()) {
        const { tool, status, freshness, confidence, rank, score, interval, coverage, tested_on } = standing;
        const figures = [rank, score, interval?.[0], interval?.[1], coverage, tested_on, board.retest_days];
        addScore(
          board.job,
          tool,
          board.methodology,
          position + 1,
          status,
          freshness,
          confidence,
          ...figures,
          standing.group ?? '',
        );
      }
    }
  })();
}

export function readBoards<Board extends StorableBoard>(store: Store): Board[] {
  const rows = select<{ json: string }>(store, 'SELECT board_json AS json FROM boards ORDER BY job_id');
  return rows.map(({ json }) => JSON.parse(json) as Board);
}
