/** Times a whole Node process, from its start to its exit. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { max, median, range, sum } from 'd3-array';
import { execa } from 'execa';

export const BIN = fileURLToPath(new URL('../../bin/ledgerboard.js', import.meta.url));

export interface Timing {
  seconds: number;
  /** The most that it and its child processes held in memory. */
  bytes: number;
  /** The seconds of each part that the process timed with `performance.measure`. */
  parts: Record<string, number>;
}

interface Rounds {
  rounds?: number;
  /** Runs before each round, off the clock. */
  prepare?: (() => void) | undefined;
  cwd?: string;
}

const REPORT = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.error('\\n' + JSON.stringify({
  bytes: 1024 * process.resourceUsage().maxRSS,
  parts: Object.fromEntries(performance.getEntriesByType('measure').map((part) => [part.name, part.duration / 1000])),
})));`.replaceAll('\n', ' ');

const SAMPLE_MS = 250;

/** The round of median time, with the peak memory of all rounds. */
export async function timeNode(args: string[], { rounds = 1, prepare, cwd }: Rounds = {}): Promise<Timing> {
  const timings: Timing[] = [];
  for (const round of range(rounds)) {
    prepare?.();
    timings[round] = await timeOnce(args, cwd);
  }
  const middle = median(timings, ({ seconds }) => seconds)!;
  const typical = timings.toSorted((a, b) => a.seconds - b.seconds).find(({ seconds }) => seconds >= middle)!;
  return { ...typical, bytes: max(timings, ({ bytes }) => bytes)! };
}

async function timeOnce(args: string[], cwd = process.cwd()): Promise<Timing> {
  const child = execa(process.execPath, ['--import', REPORT, ...args], {
    cwd,
    stdout: 'ignore',
    env: { ASTRO_TELEMETRY_DISABLED: '1' },
  });
  let sampled = 0;
  const sampler = setInterval(() => (sampled = Math.max(sampled, residentBytes(child.pid!))), SAMPLE_MS);
  const { durationMs, stderr } = await child.finally(() => clearInterval(sampler));
  const { bytes, parts } = JSON.parse(stderr.split('\n').at(-1)!) as Omit<Timing, 'seconds'>;
  return { seconds: durationMs / 1000, bytes: Math.max(bytes, sampled), parts };
}

/** Of a process and all below it, such as Pagefind. It is 0 where there is no /proc, or once the process is gone. */
function residentBytes(pid: number): number {
  try {
    const [, kibibytes = 0] = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return 1024 * Number(kibibytes) + sum(children, (child) => residentBytes(Number(child)));
  } catch {
    return 0;
  }
}
