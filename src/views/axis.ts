import { scaleLinear } from 'd3-scale';

/** Positions are percentages of the width, so that a chart stretches while its dots stay round. */
export interface Axis {
  ticks: { label: string; x: string }[];
  x: (score: number) => string;
}

const MARGIN = 6;

/** One axis for all of a table's intervals. */
export function scoreAxis(ends: readonly number[], outOf = 100): Axis {
  const step = outOf / 10;
  const low = ends.reduce((a, b) => Math.min(a, b), outOf - step);
  const high = ends.reduce((a, b) => Math.max(a, b), step);
  const scale = scaleLinear(
    [Math.floor(low / step) * step, Math.ceil(high / step) * step],
    [MARGIN, 100 - MARGIN],
  ).nice(4);
  const x = (score: number): string => `${scale(score).toFixed(1)}%`;
  return { x, ticks: scale.ticks(4).map((tick) => ({ label: String(tick), x: x(tick) })) };
}
