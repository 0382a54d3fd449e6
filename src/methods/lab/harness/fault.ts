import { withinSeconds } from '../../../base/limits.ts';
import { DatasetError, UserError, type Place } from '../../../base/problem.ts';

/** Something that went wrong on the lab's side. It ends the run, and never counts against the tool. */
export class LabFault extends UserError {}

/** Runs `work`, and reports its faults at the line of the dataset that asked for it. */
export async function withPlace<T>(place: Place, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof LabFault)) throw error;
    throw new DatasetError([{ ...place, message: `${error.message} Nothing was written.` }]);
  }
}

const SECONDS = 2;

export function withinTimeLimit<T>(match: () => T): T {
  const message = `Matching took more than ${SECONDS} s. Simplify the pattern: avoid repeats inside repeats.`;
  return withinSeconds(SECONDS, match, () => new LabFault(message));
}
