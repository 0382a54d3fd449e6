/** What stands between the catalogue and its first results. */
import { group } from 'd3-array';
import { stillWanted } from '../dataset/wanted.ts';
import { listed } from '../dataset/wording.ts';
import type { Catalogue } from '../ledger/records/catalogue.ts';
import { readTasks } from '../store/catalogue.ts';
import type { DueItem } from './item.ts';

export function* untestedTools({ tools, boardsOf }: Catalogue): Generator<DueItem> {
  for (const { id, first_round } of tools.values()) {
    const boards = boardsOf(id).filter(({ standings }) =>
      standings.some(({ tool, status }) => tool === id && status === 'NOT_YET_TESTED'),
    );
    if (!first_round || boards.length === 0) continue;
    const jobs = boards.map((board) => {
      const { job } = board;
      const awaits = board.method === 'lab' ? (board.evidence[id]?.awaits ?? []) : [];
      return awaits.length > 0 ? `${job} (awaits ${listed(awaits)})` : job;
    });
    yield { kind: 'untested', tool: id, why: `No score on ${listed(jobs)}.` };
  }
}

export function missingAssets({ store }: Catalogue): DueItem[] {
  const wanted = readTasks(store).flatMap((task) => stillWanted(task).map((file) => ({ ...file, task })));
  return [...group(wanted, ({ path }) => path)].map(([path, same]) => ({
    kind: 'missing_asset',
    why: `${path}, for ${listed(same.map(({ task }) => task.id))}: ${same[0]!.description.trim()}`,
  }));
}
