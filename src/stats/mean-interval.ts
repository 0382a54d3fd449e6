import { deviation } from 'd3-array';
import { mean } from './average.ts';
import { tQuantile } from './student.ts';

/** Student's two-sided interval for a mean, as R's `t.test` gives it. Of one value it is unbounded. */
export function meanInterval(values: readonly number[], level: number): [low: number, high: number] {
  const n = values.length;
  if (n < 2) return [-Infinity, Infinity];
  const margin = (tQuantile((1 + level) / 2, n - 1) * deviation(values)!) / Math.sqrt(n);
  return [mean(values) - margin, mean(values) + margin];
}
