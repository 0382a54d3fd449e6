import { group, index } from 'd3-array';
import type { Day } from '../../../base/day.ts';
import type { Board } from '../../board/board.ts';
import { jobsInForce, type JobInForce } from '../../board/versions.ts';
import type { Config } from '../../dataset/schema/config.ts';
import type { Correction } from '../../dataset/schema/correction.ts';
import type { Methodology } from '../../dataset/schema/methodology-base.ts';
import { readMethodologies, readTools, type StoredTool } from '../../store/catalogue.ts';
import { readStoredCorrections } from '../../store/corrections.ts';
import type { Store } from '../../store/store.ts';

export interface Category {
  id: string;
  name: string;
  description: string | null;
}

/** A scored dataset, with the look-ups that records and pages need. */
export interface Catalogue extends ScoredDataset {
  /** The versions whose date has come, oldest first. */
  versions: Methodology[];
  jobs: Map<string, JobInForce<Methodology>>;

  categories: Map<string, Category>;
  tools: Map<string, StoredTool>;

  corrections: Correction[];

  boardsOf: (tool: string) => Board[];
}

export interface ScoredDataset {
  config: Config;
  asOf: Day;
  /** The evidence up to that date, and its boards. */
  store: Store;
  boards: Board[];
  /** All of the evidence, later dates included. */
  whole: Store;
}

export function catalogueOf(scored: ScoredDataset): Catalogue {
  const versions = readMethodologies(scored.store).filter(({ effective }) => effective <= scored.asOf);
  const inForce = [...group(versions, ({ id }) => id).values()].map((ofOne) => ofOne.at(-1)!);
  const categories = new Map<string, Category>();
  for (const [id, { name, description }] of inForce.flatMap((version) =>
    Object.entries(version.categories),
  )) {
    if (!categories.has(id)) categories.set(id, { id, name, description: description ?? null });
  }

  const entries = scored.boards.flatMap((board) =>
    [...new Set(board.standings.map(({ tool }) => tool))].map((tool) => ({ tool, board })),
  );
  const entriesByTool = group(entries, ({ tool }) => tool);
  return {
    ...scored,
    versions,
    categories,
    jobs: index(jobsInForce(versions, scored.asOf), ({ id }) => id),

    tools: index(readTools(scored.store), ({ id }) => id),

    corrections: readStoredCorrections(scored.store),

    boardsOf: (tool) => entriesByTool.get(tool)?.map(({ board }) => board) ?? [],
  };
}
