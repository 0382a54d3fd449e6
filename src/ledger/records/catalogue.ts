import { group, index } from 'd3-array';
import type { AnyMethodology } from '../../dataset/methods.ts';
import { ofMethod } from '../../dataset/of-method.ts';
import type { Correction } from '../../dataset/schema/correction.ts';
import type { AnyBoard } from '../../scoring/boards.ts';
import { jobsInForce, type JobInForce } from '../../scoring/versions.ts';
import { readMethodologies, readTools, type StoredTool } from '../../store/catalogue.ts';
import { readCorrections } from '../../store/corrections.ts';
import { readRuns, type StoredRun } from '../../store/runs.ts';
import { inOrderOfTime } from '../../store/time-order.ts';
import type { Scored } from '../scored.ts';

export interface Category {
  id: string;
  name: string;
  description: string | null;
}

/** A scored dataset, with the look-ups that records and pages need. */
export interface Catalogue extends Scored {
  /** The versions whose date has come, oldest first. */
  versions: AnyMethodology[];
  jobs: Map<string, JobInForce<AnyMethodology>>;
  /** Those of the lab method. */
  labJobs: Map<string, JobInForce>;
  categories: Map<string, Category>;
  tools: Map<string, StoredTool>;
  runs: Map<string, StoredRun>;
  corrections: Correction[];
  runsOf: (tool: string) => StoredRun[];
  boardsOf: (tool: string) => AnyBoard[];
}

export function catalogueOf(scored: Scored): Catalogue {
  const versions = readMethodologies(scored.store).filter(({ effective }) => effective <= scored.asOf);
  const inForce = [...group(versions, ({ id }) => id).values()].map((ofOne) => ofOne.at(-1)!);
  const categories = new Map<string, Category>();
  for (const [id, { name, description }] of inForce.flatMap((version) =>
    Object.entries(version.categories),
  )) {
    if (!categories.has(id)) categories.set(id, { id, name, description: description ?? null });
  }
  const runs = readRuns(scored.store);
  const runsByTool = group(runs, ({ tool }) => tool);
  const entries = scored.boards.flatMap((board) =>
    [...new Set(board.standings.map(({ tool }) => tool))].map((tool) => ({ tool, board })),
  );
  const entriesByTool = group(entries, ({ tool }) => tool);
  return {
    ...scored,
    versions,
    categories,
    jobs: index(jobsInForce(versions, scored.asOf), ({ id }) => id),
    labJobs: index(jobsInForce(ofMethod(versions, 'lab'), scored.asOf), ({ id }) => id),
    tools: index(readTools(scored.store), ({ id }) => id),
    runs: index(runs, ({ id }) => id),
    corrections: readCorrections(scored.store),
    runsOf: (tool) => inOrderOfTime(runsByTool.get(tool) ?? []),
    boardsOf: (tool) => entriesByTool.get(tool)?.map(({ board }) => board) ?? [],
  };
}
