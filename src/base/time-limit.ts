import { runInNewContext } from 'node:vm';

/** A regular expression or a parser can backtrack for years, and only the engine itself can break one off. */
export function withinSeconds<T>(seconds: number, work: () => T, late: () => Error): T {
  try {
    return runInNewContext('work()', { work }, { timeout: Math.ceil(seconds * 1000) }) as T;
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? late() : error;
  }
}
