import type { Origin, Where } from '../files/origin.ts';

/** Text is trimmed, and empty where the cell is. A number is one that the file itself stores as a number. */
export type Cell = string | number;

export interface Line extends Pick<Where, 'at'> {
  cells: Cell[];
}

/** The lines of a table that are not empty, whatever kind of file it came from. */
export interface Sheet {
  origin: Origin;
  header: Line;
  lines: Line[];
  /** Files with semicolons come from places where a point may group thousands. */
  hasSemicolons?: boolean;
}

export function cellOf(value: unknown): Cell {
  if (typeof value === 'number') return value;
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString();
  if (value === null || value === undefined) return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value).trim();
}

export function filledCount(cells: readonly Cell[]): number {
  return cells.reduce<number>((count, cell) => count + Number(cell !== ''), 0);
}
