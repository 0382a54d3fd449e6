import { SingleBar } from 'cli-progress';
import { printError } from './print.ts';

export interface Progress {
  advance: () => void;
  stop: () => void;
}

/** Most imports are over before a bar could be read. */
const QUIET_MS = 2000;

/** Reading the clock for each of a million rows would be most of the work. */
const MOST_UPDATES = 200;

/** Tells how far a step has come. */
export type OnProgress = (step: string, done: number, total: number) => void;

/** A bar on a terminal. In a log, a line now and then. */
export function showProgress(label: string, total: number): Progress {
  const bar = new SingleBar({
    format: `${label} [{bar}] {value}/{total}, {duration_formatted}`,
    barsize: 24,
    stream: process.stderr,
    noTTYOutput: true,
    notTTYSchedule: 15_000,
    // Otherwise the bar turns line wrapping off, and a killed run would leave the terminal that way.
    linewrap: true,
  });
  bar.start(total, 0);
  return { advance: () => bar.increment(), stop: () => bar.stop() };
}

/** One bar for a job of several steps. In a log, a line for each step. */
export function stepProgress(): { onProgress: OnProgress; stop: () => void } {
  const started = performance.now();
  const bar = new SingleBar({
    format: '{step} [{bar}] {percentage}%',
    barsize: 24,
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
  });
  let shown: string | undefined;
  const logged = new Set<string>();
  const onProgress: OnProgress = (step, done, total) => {
    if (done % Math.ceil(total / MOST_UPDATES) !== 0 || performance.now() - started < QUIET_MS) return;
    if (step === shown) bar.update(done);
    else if (process.stderr.isTTY) bar.start(total, done, { step });
    else if (!logged.has(step)) printError(`${step}…`);
    logged.add(step);
    shown = step;
  };
  return { onProgress, stop: () => bar.stop() };
}
