import { extent } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { stripFloatError } from '../../base/round.ts';
import type { Measure } from '../../core/board/measure.ts';

/** Positions are percentages of the width, so that a chart stretches while its dots stay round. */
export interface Axis {
  measure: Measure;
  ticks: { label: string; x: string }[];
  x: (score: number) => string;
}

const MARGIN = 6;

/** The tenths of the measure's range that hold these scores, or without a range, round numbers around them. */
export function scoreSpan(scores: readonly number[], { range }: Measure): [low: number, high: number] {
  if (scores.length === 0) return range ?? [0, 1];
  const [low, high] = extent(scores) as [number, number];
  if (range === null) {
    // A single score gives no width, so its axis runs from zero.
    const ends = low < high ? [low, high] : [Math.min(0, low), Math.max(0, high) || Number(low === 0)];
    return scaleLinear(ends, [0, 1]).nice(4).domain() as [number, number];
  }
  const [least, most] = range;
  const step = (most - least) / 10;
  const snapped = (score: number, round: (steps: number) => number): number =>
    stripFloatError(least + round((score - least) / step) * step);
  return [snapped(Math.min(low, most - step), Math.floor), snapped(Math.max(high, least + step), Math.ceil)];
}

/** One axis for all of a table's intervals. */
export function scoreAxis(ends: readonly number[], measure: Measure): Axis {
  const scale = scaleLinear(scoreSpan(ends, measure), [MARGIN, 100 - MARGIN]).nice(4);
  const x = (score: number): string => `${scale(score).toFixed(1)}%`;
  return { measure, x, ticks: scale.ticks(4).map((tick) => ({ label: String(tick), x: x(tick) })) };
}
