import { quickselect } from 'd3-array';

export type Average = (values: readonly number[]) => number;

/** The values that are not missing. */
export function present(values: readonly (number | null | undefined)[]): number[] {
  return values.filter((value) => typeof value === 'number');
}

/** NaN for no values. */
export function mean(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total / values.length;
}

/** With an even count, the mean of the middle two. NaN for no values. */
export function median(values: readonly number[]): number {
  return quantile(
    values.toSorted((a, b) => a - b),
    0.5,
  );
}

/** Interpolated linearly between order statistics: type 7 of Hyndman and Fan, R's default. */
export function quantile(sorted: ArrayLike<number>, p: number): number {
  const position = (sorted.length - 1) * p;
  const below = sorted[Math.floor(position)] ?? NaN;
  const above = sorted[Math.ceil(position)] ?? NaN;
  return below + (above - below) * (position - Math.floor(position));
}

/** The same of values in any order. It rearranges them, and sorts no more than it must. */
export function quantileOfUnsorted(values: Float64Array, p: number): number {
  const position = (values.length - 1) * p;
  quickselect(values, Math.ceil(position));
  quickselect(values, Math.floor(position), 0, Math.ceil(position));
  return quantile(values, p);
}
