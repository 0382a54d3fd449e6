import type { KeyPath } from '../../core/dataset/read/entry.ts';

/** A file that was read. Runs record its name and hash; only messages show its path. */
export interface Origin {
  name: string;
  sha256: string;
  path: string;
  /** For JSON, where a line is only looked up once a message needs it. */
  lineOf?: (keys: KeyPath) => number;
}

export interface Where {
  origin: Origin;
  /** A line, or the keys that lead to a value in JSON. */
  at: number | KeyPath;
}
