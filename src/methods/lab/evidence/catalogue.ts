import { group, index } from 'd3-array';
import { jobsInForce } from '../../../core/board/versions.ts';
import { ofMethod } from '../../../core/dataset/of-method.ts';
import type { Catalogue } from '../../../core/ledger/records/catalogue.ts';
import { inOrderOfTime } from '../../../core/store/time-order.ts';
import type { LabJob } from '../scoring/rules.ts';
import type { LabMethodology } from './schema/methodology.ts';
import { readStoredRuns, type StoredRun } from './store/runs.ts';

export interface LabCatalogue extends Catalogue {
  labJobs: Map<string, LabJob>;
  runs: Map<string, StoredRun>;
  /** Oldest first. */
  runsOf: (tool: string) => StoredRun[];
}

const made = new WeakMap<Catalogue, LabCatalogue>();

/** A catalogue with the lab's own look-ups, which are made once. */
export function labCatalogue(catalogue: Catalogue): LabCatalogue {
  if (made.has(catalogue)) return made.get(catalogue)!;
  const runs = readStoredRuns(catalogue.store);
  const runsByTool = group(runs, ({ tool }) => tool);
  made.set(catalogue, {
    ...catalogue,
    labJobs: index(
      jobsInForce(ofMethod<LabMethodology>(catalogue.versions, 'lab'), catalogue.asOf),
      ({ id }) => id,
    ),
    runs: index(runs, ({ id }) => id),
    runsOf: (tool) => inOrderOfTime(runsByTool.get(tool) ?? []),
  });
  return made.get(catalogue)!;
}
