import type { Day } from '../../../base/day.ts';
import { catalogueOf } from '../../../core/ledger/records/catalogue.ts';
import { scoreDataset } from '../../../core/ledger/scored.ts';
import type { Method } from '../../../core/method.ts';
import { labCatalogue, type LabCatalogue } from '../evidence/catalogue.ts';
import type { LabDataset } from '../evidence/files.ts';
import { loadLab } from '../evidence/load.ts';

/** The files, for their snapshots, and the boards, for what is tested on which plan. */
export async function openCatalogue(
  root: string,
  methods: readonly Method[],
  day: Day,
): Promise<{ dataset: LabDataset; catalogue: LabCatalogue }> {
  const dataset = await loadLab(root, methods);
  return { dataset, catalogue: labCatalogue(catalogueOf(scoreDataset(dataset, day))) };
}
