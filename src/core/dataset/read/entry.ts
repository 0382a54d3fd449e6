import type { Place, Problem } from '../../../base/problem.ts';

export type KeyPath = readonly PropertyKey[];

/** Where a value stands. A number or boolean also says how it was typed: `0.10`, not `0.1`. */
export interface Location {
  line: number;
  spelling?: string;
}

/** A value that passed its schema, and where it was read. */
export interface Entry<T> extends Place {
  value: T;
  /** Absent when the whole value stands on one line. */
  lineOf?: (keys: KeyPath) => number;
}

/** A problem with the field of an entry that `keys` lead to. */
export function problemAt(entry: Entry<unknown>, keys: KeyPath, message: string): Problem {
  return { path: entry.path, line: entry.lineOf?.(keys) ?? entry.line, message };
}
