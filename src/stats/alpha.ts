import { stripFloatError } from '../base/round.ts';
import { mean } from './average.ts';

/**
 * Krippendorff's α with the interval metric. A unit is the values that coders gave one item; those with
 * fewer than two values cannot be paired and are left out. Null when nothing pairs, or nothing varies.
 *
 * The squared differences of all ordered pairs of m values add up to 2m times their sum of squares,
 * so no pair needs to be visited.
 */
export function intervalAlpha(units: readonly (readonly number[])[]): number | null {
  const pairable = units.filter((unit) => unit.length >= 2);
  const values = pairable.flat();
  const total = sumOfSquares(values);
  if (stripFloatError(total) === 0) return null;
  let within = 0;
  for (const unit of pairable) within += (unit.length * sumOfSquares(unit)) / (unit.length - 1);
  return 1 - ((values.length - 1) * within) / (values.length * total);
}

function sumOfSquares(values: readonly number[]): number {
  const centre = mean(values);
  return values.reduce((total, value) => total + (value - centre) ** 2, 0);
}
