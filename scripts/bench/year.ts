/**
 * A year of real editions, made quickly. A site starts with one board, on which one tool is tested again every day,
 * and `publish` freezes each day's edition. A whole dataset can then be added to it.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { range } from 'd3-array';
import { addDays } from '../../src/base/day.ts';
import { digestOf } from '../../src/base/digest.ts';
import { PACKAGE_ROOT } from '../../src/base/package-root.ts';
import { mulberry32 } from '../../src/stats/random.ts';
import { remove, writeFiles } from './files.ts';
import { catalogueFiles, DATE, runFiles, USUAL, type Job } from './generate.ts';

const JOB: Job = { id: 'daily', tasks: 3, repetitions: 1, ratedTasks: 1 };
const TOOLS = range(USUAL.toolsPerJob).map((tool) => `daily-${tool}`);

/** The folder of a site with one edition for each of the `days` before DATE. It is kept in `cache` until the code changes. */
export async function dailyEditions(cache: string, days: number): Promise<string> {
  const folder = join(cache, digestOf([days, ...sources('src'), ...sources('scripts/bench')]).slice(0, 16));
  if (existsSync(folder)) return folder;
  remove(cache, '.');
  const root = join(cache, 'unfinished');
  mkdirSync(root, { recursive: true });

  // Templates exist only in compiled form.
  const compiled = (path: string): Promise<unknown> =>
    import(pathToFileURL(join(PACKAGE_ROOT, 'lib', path)).href);
  const { publish } = (await compiled(
    'core/ledger/publish.js',
  )) as typeof import('../../src/core/ledger/publish.ts');
  const { METHODS: methods } = (await compiled(
    'methods/index.js',
  )) as typeof import('../../src/methods/index.ts');
  const { freeze } = (await compiled('site/freeze.js')) as typeof import('../../src/site/freeze.ts');

  const random = mulberry32(2);
  const first = addDays(DATE, -days);
  writeFiles(root, catalogueFiles('daily', first, [JOB], TOOLS));
  for (const day of range(days)) {
    const asOf = addDays(first, day);
    for (const tool of day === 0 ? TOOLS : [TOOLS[day % TOOLS.length]!])
      writeFiles(root, runFiles(JOB, tool, asOf, random));
    if ((await publish({ root, methods, asOf, freeze: (freezing) => freeze(freezing, methods) })).id === null)
      throw new Error(`${asOf} made no edition.`);
  }
  renameSync(root, folder);
  return folder;
}

function sources(folder: string): string[] {
  return readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(ts|astro|css)$/.test(name))
    .sort()
    .map((name) => readFileSync(join(PACKAGE_ROOT, folder, name), 'utf8'));
}
