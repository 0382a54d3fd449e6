import { scaleLinear } from 'd3-scale';

/** Positions are percentages of the width, so that a chart stretches while its dots stay round. */
export interface Axis {
  ticks: { label: string; x: string }[];
  x: (score: number) => string;
}

const MARGIN = 6;

/** The tenths of the scale that hold these scores. With none, it is the whole scale. */
export function scoreSpan(scores: readonly number[], outOf = 100): [low: number, high: number] {
  if (scores.length === 0) return [0, outOf];
  const step = outOf / 10;
  const low = scores.reduce((a, b) => Math.min(a, b), outOf - step);
  const high = scores.reduce((a, b) => Math.max(a, b), step);
  return [Math.floor(low / step) * step, Math.ceil(high / step) * step];
}

/** One axis for all of a table's intervals. */
export function scoreAxis(ends: readonly number[], outOf = 100): Axis {
  const scale = scaleLinear(scoreSpan(ends, outOf), [MARGIN, 100 - MARGIN]).nice(4);
  const x = (score: number): string => `${scale(score).toFixed(1)}%`;
  return { x, ticks: scale.ticks(4).map((tick) => ({ label: String(tick), x: x(tick) })) };
}
