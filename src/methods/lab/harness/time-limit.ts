import { withinSeconds } from '../../../base/limits.ts';
import { LabFault } from './fault.ts';

const SECONDS = 2;

export function withinTimeLimit<T>(match: () => T): T {
  const message = `Matching took more than ${SECONDS} s. Simplify the pattern: avoid repeats inside repeats.`;
  return withinSeconds(SECONDS, match, () => new LabFault(message));
}
