import type { Day } from '../../dataset/day.ts';
import type { RadarMethodology } from '../../dataset/radar/methodology.ts';
import type { Store } from '../../store/store.ts';
import type { JobInForce } from '../versions.ts';
import type { RadarBoard } from './published.ts';

export const radarScorer: (
  store: Store,
  asOf: Day,
) => (inForce: JobInForce<RadarMethodology>) => RadarBoard = () => {
  throw new Error('The radar method has no scoring.');
};
