import type { Dataset } from '../../dataset/dataset.ts';
import type { Store } from '../store.ts';

export const insertQuality: (
  store: Store,
  dataset: Dataset,
  present: (tool: string) => string,
) => void = () => {};
