import { stripFloatError } from '../../base/round.ts';

/** The source's worst and best values. The worst is the higher one where less is better. */
export type Scale = readonly [worst: number, best: number];

export const UNIT_SCALE: Scale = [0, 1];

/** Where a value lies from worst (0) to best (1), or nothing if it is off the scale. */
export function shareOf(value: number, [worst, best]: Scale): number | undefined {
  const share = stripFloatError((value - worst) / (best - worst));
  // `abs` turns the −0 of a reversed scale into 0.
  return share >= 0 && share <= 1 ? Math.abs(share) : undefined;
}
