import { counted } from './wording.ts';
import { runInNewContext } from 'node:vm';

const MIB = 1024 * 1024;

/** What a dataset's files may not exceed. `docs/limits.md` states the same figures. */
export const LIMITS = {
  /** YAML, also with its aliases written out, and the files that checks read. */
  documentBytes: 16 * MIB,
  /** The parser needs hundreds of bytes for each value, bracket, space and line end. */
  yamlTokens: 1_000_000,
  yamlAliases: 10_000,
  proseBytes: MIB / 4,
  /** JSON, JSON Lines and snapshots. Outputs and inputs are only hashed, and have no limit. */
  dataBytes: 256 * MIB,
  /** Of one line of JSON Lines. */
  lineBytes: 16 * MIB,
  /** Reading a file stops after this many faulty lines. */
  faultyLines: 1000,
  /** Of one JSON text or one table. Two bytes in a file can take sixty in memory. */
  values: 20_000_000,
  nesting: 32,
} as const;

export function inMebibytes(bytes: number): string {
  return bytes < MIB ? `${Math.ceil(bytes / 1024)} KiB` : `${Math.ceil(bytes / MIB)} MiB`;
}

export function tooDeep(levels: number): string {
  return `This is nested deeper than ${levels} levels. Flatten it.`;
}

export function tooMany(limit: number, thing: string): string {
  return `This has more than ${counted(limit, thing)}, which is the limit. Split it.`;
}

/**
 * Runs synchronous `work` with a timeout. A regular expression can backtrack for years, and only V8 can
 * interrupt it.
 */
export function withinSeconds<T>(seconds: number, work: () => T, late: () => Error): T {
  try {
    return runInNewContext('work()', { work }, { timeout: Math.ceil(seconds * 1000) }) as T;
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? late() : error;
  }
}
