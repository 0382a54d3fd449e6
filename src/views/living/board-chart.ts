/** A job's board as an SVG file, for methods that rank a job in one table. */
import type { AnyJobRecord } from '../../ledger/records/job.ts';
import type { AnyStanding } from '../../scoring/boards.ts';
import { address, type Link } from '../addresses.ts';
import type { BoardView } from '../board.ts';
import { boardFile } from '../charts/board-file.ts';
import { sourceLine } from '../charts/file.ts';
import type { Published } from '../evidence-files.ts';
import type { Living } from './context.ts';

export function hasDot({ score, freshness }: AnyStanding): boolean {
  return score !== null && freshness !== 'EXPIRED';
}

/** None while there is no dot to draw. */
export function boardChartLinks({ job, method, standings }: AnyJobRecord): Link[] {
  const isDrawn = method !== 'quality' && standings.some(hasDot);
  return isDrawn ? [{ text: 'SVG', href: address.jobFile(job, 'scores.svg') }] : [];
}

export function boardChartFiles(
  record: AnyJobRecord,
  board: () => BoardView,
  { catalogue }: Living,
): Published[] {
  const make = (): string => boardFile(board(), sourceLine(catalogue.config, catalogue.asOf));
  return boardChartLinks(record).map(({ href }) => [href, { make }]);
}
