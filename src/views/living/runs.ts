import { range } from 'd3-array';
import { inputKey } from '../../ledger/inputs.ts';
import { readRunFiles, readTaskCounts, type StoredRun } from '../../store/runs.ts';
import { address } from '../addresses.ts';
import type { Outline } from '../page.ts';
import { TASKS_PER_PAGE } from '../runs/run-tasks.ts';
import { runView } from '../runs/run.ts';
import type { Living, Route } from './context.ts';

export function runRoutes(living: Living): Route[] {
  const taskCounts = readTaskCounts(living.catalogue.store);
  return [...living.catalogue.runs.values()].flatMap((run) => {
    const pages = Math.max(1, Math.ceil((taskCounts.get(run.id) ?? 0) / TASKS_PER_PAGE));
    return range(1, pages + 1).map((page): Route => [
      address.run(run.id, page),
      () => runPage(run, page, pages, living),
    ]);
  });
}

function runPage(stored: StoredRun, page: number, pages: number, living: Living): Outline {
  const part = { run: stored, page, files: readRunFiles(living.catalogue.store, stored.id) };
  const run = runView(part, pages, living.catalogue, living.storedFiles, living.redactions);
  return {
    kind: 'run',
    address: address.run(run.id, page),
    title: `${run.tool.text}: run of ${run.date}${page === 1 ? '' : `, page ${page}`}`,
    description: `The prompts, outputs, checks and ratings of the run ${run.id}.`,
    crumbs: [{ text: 'Tools', href: '/tools/' }, run.tool],
    isPreview: !living.past.published.inputs.has(inputKey.runFile(run.id, 'manifest.json')),
    run,
    part,
  };
}
