import type { Problem } from '../../base/problem.ts';
import type { Dataset } from './dataset.ts';
import { slipsUnder } from './read/yaml-slips.ts';
import { METHODOLOGIES } from './schema/methodology-base.ts';

/** What is valid, and probably not what its editor meant. `check` prints these, and still passes. */
export function* remarksOn(dataset: Dataset): Generator<Problem> {
  yield* slipsUnder(dataset.scan, ['ledgerboard.yaml', METHODOLOGIES, 'data/tools', 'data/corrections']);
  for (const { evidence } of dataset.engines.values()) yield* evidence.remarks?.(dataset) ?? [];
}
