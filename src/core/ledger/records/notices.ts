/** Which corrections a job's or a tool's record carries. */
import type { Board } from '../../board/board.ts';
import type { Correction } from '../../dataset/schema/correction.ts';
import type { RecordFormat } from '../../method.ts';
import type { Catalogue } from './catalogue.ts';
import type { Notice } from './record.ts';

export function noticeOf({ id, date, reason, withdraws }: Correction): Notice {
  return { id, date, reason, withdraws };
}

export function noticesOnJob(board: Board, catalogue: Catalogue, { bearsOn }: RecordFormat): Notice[] {
  const isScoredHere = (tool: string): boolean =>
    board.standings.some((standing) => standing.tool === tool && standing.score !== null);
  return catalogue.corrections
    .filter(
      ({ jobs, tools, withdraws }) =>
        jobs.includes(board.job) ||
        tools.some(isScoredHere) ||
        withdraws.some((id) => bearsOn(id, board, catalogue)),
    )
    .map(noticeOf);
}

export function noticesOnTool(
  tool: string,
  catalogue: Catalogue,
  formats: readonly RecordFormat[],
): Notice[] {
  const isItsOwn = (id: string): boolean => formats.some(({ belongsTo }) => belongsTo(id, tool, catalogue));
  return catalogue.corrections
    .filter(({ tools, withdraws }) => tools.includes(tool) || withdraws.some(isItsOwn))
    .map(noticeOf);
}
