import { constants } from 'node:os';
import { printError } from './print.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The first signal asks `work` to stop in good order. The same signal again ends the process at once. */
export async function interruptible(
  whenStopped: string,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const interruption = new AbortController();
  const { signal } = interruption;
  for (const name of SIGNALS) {
    process.on(name, () =>
      signal.aborted ? process.exit(128 + constants.signals[name]) : interruption.abort(name),
    );
  }
  try {
    await work(signal);
  } catch (error) {
    if (!signal.aborted) throw error;
    printError(whenStopped);
    process.exitCode = 128 + constants.signals[signal.reason as (typeof SIGNALS)[number]];
  }
}
