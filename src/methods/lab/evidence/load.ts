import type { Day } from '../../../base/day.ts';
import { loadFolder } from '../../../core/dataset/load.ts';
import type { Method } from '../../../core/method.ts';
import { withLab, type LabDataset } from './files.ts';

export async function loadLab(root: string, methods: readonly Method[], today?: Day): Promise<LabDataset> {
  return withLab(await loadFolder(root, methods, today));
}
