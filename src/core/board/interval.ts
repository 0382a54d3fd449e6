import { sha256 } from '../../base/digest.ts';

export const DRAWS = 2000;

export type Ends = [low: number, high: number];

export interface IntervalSteps {
  drawn: Ends;
  stretch: number;
  stretched: Ends;
  oneMoreTask: Ends;
  interval: Ends;
}

/** The first four bytes of the SHA-256 of the job's id. Each tool starts from it, so none depends on another. */
export function seedOf(job: string): number {
  return Number.parseInt(sha256(job).slice(0, 8), 16);
}
