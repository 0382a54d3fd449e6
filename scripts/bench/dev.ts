import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { median, range } from 'd3-array';
import { execa } from 'execa';
import { mulberry32 } from '../../src/stats/random.ts';
import { writeFiles } from './files.ts';
import { DATE, runFiles, usualJob } from './generate.ts';
import { BIN } from './timing.ts';

/** The median seconds from saving a run until `dev` serves the job's changed page. */
export async function timeDev(root: string, rounds: number): Promise<number> {
  const server = execa(process.execPath, [BIN, 'dev', '--port', '0', '--root', root], { reject: false });
  try {
    const failure = server.then(({ stderr }) => Promise.reject(new Error(stderr)));
    const next = (waiting: Promise<unknown[]>): Promise<unknown[]> => Promise.race([waiting, failure]);
    const [url] = /http:\S+/.exec(String(await next(once(server.stdout, 'data'))))!;

    const random = mulberry32(3);
    const seconds: number[] = [];
    for (const round of range(rounds)) {
      const job = usualJob(round);
      const page = async (): Promise<string> => (await fetch(`${url}jobs/${job.id}/`)).text();
      const before = await page();
      const start = performance.now();
      // This tool has no run on these jobs yet.
      writeFiles(root, runFiles(job, 'tool-70', DATE, random));
      if (before.includes('tool-70')) throw new Error(`${job.id} has the new run's tool already.`);
      do await next(setTimeout(20, []));
      while (!(await page()).includes('Invented tool-70'));
      seconds.push((performance.now() - start) / 1000);
    }
    return median(seconds)!;
  } finally {
    server.kill();
    await server;
  }
}
