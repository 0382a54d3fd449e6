import { deviation } from 'd3-array';
import jStat from 'jstat';
import { mean } from './average.ts';

/** Finding a quantile costs more than all the rest, and the same few are asked for again and again. */
const quantiles = new Map<string, number>();

/** Student's two-sided interval for a mean, as R's `t.test` gives it. Of one value it is unbounded. */
export function meanInterval(values: readonly number[], level: number): [low: number, high: number] {
  const n = values.length;
  if (n < 2) return [-Infinity, Infinity];
  const key = `${level} ${n}`;
  if (!quantiles.has(key)) quantiles.set(key, jStat.studentt.inv((1 + level) / 2, n - 1));
  const margin = (quantiles.get(key)! * deviation(values)!) / Math.sqrt(n);
  return [mean(values) - margin, mean(values) + margin];
}
