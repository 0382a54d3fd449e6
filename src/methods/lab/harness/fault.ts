import { DatasetError, UserError, type Place } from '../../../base/problem.ts';

/** Something that went wrong on the lab's side. It ends the run, and never counts against the tool. */
export class LabFault extends UserError {}

/** Runs `work`, and blames its faults on the line of the dataset that asked for it. */
export async function blaming<T>(place: Place, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof LabFault)) throw error;
    throw new DatasetError([{ ...place, message: `${error.message} Nothing was written.` }]);
  }
}
