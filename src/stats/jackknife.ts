/** Tukey's jackknife: the variance of an estimate, from its values with each of n items left out in turn. */
import { sum } from 'd3-array';
import { mean } from './average.ts';
import type { Statistic } from './statistic.ts';

/** The statistic without each item. Where that leaves it no evidence, it keeps its value. */
export function leaveOneOut({ columns, formula }: Statistic): number[] {
  const sums = columns.map((column) => sum(column));
  const whole = formula(sums);
  const rest = [...sums];
  return columns[0]!.map((_, item) => {
    for (let at = 0; at < sums.length; at++) rest[at] = sums[at]! - columns[at]![item]!;
    const value = formula(rest);
    return Number.isFinite(value) ? value : whole;
  });
}

/** (n − 1) ÷ n × the sum of squared deviations. For a plain mean it is the squared standard error. */
export function jackknifeVariance(leftOut: readonly number[]): number {
  const n = leftOut.length;
  const centre = mean(leftOut);
  let squares = 0;
  for (const value of leftOut) squares += (value - centre) ** 2;
  return ((n - 1) / n) * squares;
}

/** Of the difference between two estimates that leave out the same items. */
export function varianceOfDifference(a: readonly number[], b: readonly number[]): number {
  // A long board asks this of many pairs, so the differences are not stored.
  const n = a.length;
  let [total, squares] = [0, 0];
  for (let item = 0; item < n; item++) total += a[item]! - b[item]!;
  const centre = total / n;
  for (let item = 0; item < n; item++) squares += (a[item]! - b[item]! - centre) ** 2;
  return ((n - 1) / n) * squares;
}

/**
 * The mean of that over all pairs of k estimates. It needs no pass over the pairs: their squared distances add up to
 * k times the squared distances from the centroid, and there are k (k − 1) ÷ 2 of them.
 */
export function meanVarianceOfDifferences(estimates: readonly (readonly number[])[]): number {
  const k = estimates.length;
  const centroid = estimates[0]!.map((_, item) => sum(estimates, (leftOut) => leftOut[item]) / k);
  return (2 * sum(estimates, (leftOut) => varianceOfDifference(leftOut, centroid))) / (k - 1);
}
