/** Three shades below the pass mark and three from it, so that the strongest step in colour is the one that matters. */
import { range } from 'd3-array';
import type { Grid } from './grid.ts';

type Marks = Pick<Grid, 'lowest' | 'passMark'>;

/** The score at which each shade starts. */
export function shadesOf({ lowest, passMark }: Marks): number[] {
  const thirds = (from: number, to: number): number[] =>
    range(3).map((third) => (third === 0 ? from : Math.round(from + (third * (to - from)) / 3)));
  return [...thirds(lowest, passMark), ...thirds(passMark, 100)];
}

export function shadeOf(score: number, shades: readonly number[]): number {
  return Math.max(
    0,
    shades.findLastIndex((start) => score >= start),
  );
}

/** Rounded down, so that a score just short of the pass mark does not read as reaching it. */
export function cellText(score: number): string {
  return String(Math.floor(score));
}
