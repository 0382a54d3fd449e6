import { quantile } from './average.ts';

const SAMPLE = 128;

/**
 * The quantiles at `p` and 1 − `p`, for a small `p`, exactly as if all values were sorted. The first few values show
 * where the tails begin, and only the tails are sorted. If that guess cuts one short, all are.
 */
export function tails(values: Float64Array, p: number): [low: number, high: number] {
  const sample = values.slice(0, SAMPLE).sort();
  const [floor, ceiling] = [quantile(sample, 2.5 * p), quantile(sample, 1 - 2.5 * p)];
  const arranged = new Float64Array(values.length);
  let [lows, highs] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    const value = values[at]!;
    if (value <= floor) arranged[lows++] = value;
    else if (value >= ceiling) arranged[values.length - ++highs] = value;
  }
  const areWhole = Math.min(lows, highs) > values.length * p + 2;
  if (areWhole) for (const tail of [arranged.subarray(0, lows), arranged.subarray(-highs)]) tail.sort();
  const sorted = areWhole ? arranged : values.toSorted();
  return [quantile(sorted, p), quantile(sorted, 1 - p)];
}
