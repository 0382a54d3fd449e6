import type { Dataset } from '../dataset/dataset.ts';
import type { Day } from '../dataset/day.ts';
import { loadFolder } from '../dataset/load.ts';
import { catalogueOf, type Catalogue } from '../ledger/records/catalogue.ts';
import { scoreDataset } from '../ledger/scored.ts';

/** The files, for their snapshots, and the boards, for what is tested on which plan. */
export async function openCatalogue(
  root: string,
  day: Day,
): Promise<{ dataset: Dataset; catalogue: Catalogue }> {
  const dataset = await loadFolder(root);
  return { dataset, catalogue: catalogueOf(scoreDataset(dataset, day)) };
}
