import { SingleBar } from 'cli-progress';

export interface Progress {
  advance: () => void;
  stop: () => void;
}

/** A bar on a terminal. In a log, a line now and then. */
export function showProgress(label: string, total: number): Progress {
  const bar = new SingleBar({
    format: `${label} [{bar}] {value}/{total}, {duration_formatted}`,
    barsize: 24,
    stream: process.stderr,
    noTTYOutput: true,
    notTTYSchedule: 15_000,
    // Otherwise it switches wrapping off, and a run that is killed would leave the terminal so.
    linewrap: true,
  });
  bar.start(total, 0);
  return { advance: () => bar.increment(), stop: () => bar.stop() };
}
