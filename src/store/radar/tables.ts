import type { Dataset } from '../../dataset/dataset.ts';
import type { Store } from '../store.ts';

export const insertRadar: (
  store: Store,
  dataset: Dataset,
  present: (tool: string) => string,
) => void = () => {};
