import type { Day } from '../../dataset/day.ts';
import type { QualityMethodology } from '../../dataset/quality/methodology.ts';
import type { Store } from '../../store/store.ts';
import type { JobInForce } from '../versions.ts';
import type { QualityBoard } from './published.ts';

export const qualityScorer: (
  store: Store,
  asOf: Day,
) => (inForce: JobInForce<QualityMethodology>) => QualityBoard = () => {
  throw new Error('The quality method has no scoring.');
};
