import { sum } from 'd3-array';

/**
 * A value that depends on the tasks only through sums over them. The score adds up each task once and
 * the interval adds up each draw of them, so both come from the same formula.
 */
export interface Tally {
  /** For each sum, what each task adds to it. */
  columns: number[][];
  /** The value in each draw, from each sum in each draw. NaN where a draw holds no evidence. It writes over the sums. */
  values: (sums: Float64Array[]) => Float64Array;
}

export function valueOverAllTasks({ columns, values }: Tally): number {
  return values(columns.map((column) => Float64Array.of(sum(column))))[0]!;
}

export function ratio(numerators: number[], denominators: number[]): Tally {
  return { columns: [numerators, denominators], values: ([above, below]) => divided(above!, below!) };
}

/** Draw by draw, in the place of the numerators. */
export function divided(numerators: Float64Array, denominators: Float64Array): Float64Array {
  for (let draw = 0; draw < numerators.length; draw++) numerators[draw]! /= denominators[draw]!;
  return numerators;
}
