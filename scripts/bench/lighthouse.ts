/** Lighthouse on mobile, for a site that this builds and serves on 127.0.0.1: `npm run bench:lighthouse [-- DATASET]`. */
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { greatest } from 'd3-array';
import { execa } from 'execa';
import { median } from '../../src/stats/average.ts';

interface Report {
  categories: Record<string, { score: number; auditRefs: { id: string; weight: number }[] }>;
  audits: Record<string, { score: number | null; numericValue?: number }>;
}

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const BIN = here('../../bin/ledgerboard.js');
const LIGHTHOUSE = here('../lighthouse/node_modules/lighthouse/cli/index.js');
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];
const ROUNDS = 3;
const TARGET = 95;

const root = process.argv[2] ?? here('../..');
const out = mkdtempSync(join(tmpdir(), 'ledgerboard-lighthouse-'));

function largestOf(section: string): string {
  const folders = readdirSync(join(out, section), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  const { name } = greatest(folders, ({ name }) => statSync(join(out, section, name, 'index.html')).size)!;
  return `${section}/${name}/`;
}

async function audit(url: string): Promise<Report> {
  // Chromium will not start its sandbox as root.
  const flags = ['--headless', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const { stdout } = await execa(
    process.execPath,
    [
      LIGHTHOUSE,
      url,
      '--no-enable-error-reporting',
      '--output=json',
      '--quiet',
      `--chrome-flags=${flags.join(' ')}`,
    ],
    { env: { CHROME_PATH: process.env.CHROMIUM ?? process.env.CHROME_PATH } },
  );
  return JSON.parse(stdout) as Report;
}

function shortfalls({ categories, audits }: Report): string[] {
  return Object.values(categories)
    .flatMap(({ auditRefs }) => auditRefs)
    .flatMap(({ id, weight }) => (weight > 0 && (audits[id]!.score ?? 1) < 0.9 ? [id] : []));
}

const preview = execa(process.execPath, [BIN, 'preview', '--root', root, '--out', out, '--port', '0'], {
  reject: false,
  stderr: 'inherit',
});
try {
  const { value: firstLine } = await preview[Symbol.asyncIterator]().next();
  const url = /http:\S+/.exec(String(firstLine))?.[0];
  if (url === undefined) throw new Error('The preview did not start.');
  console.log(`Median of ${ROUNDS}; load ${loadavg()[0]}\n`);
  console.log(`| Page | ${CATEGORIES.join(' | ')} | Layout shift |\n|---|--:|--:|--:|--:|--:|`);
  for (const address of ['', largestOf('jobs'), largestOf('tools')]) {
    const reports: Report[] = [];
    while (reports.length < ROUNDS) reports.push(await audit(url + address));
    const scores = CATEGORIES.map((id) =>
      Math.round(100 * median(reports.map(({ categories }) => categories[id]!.score))),
    );
    const shift = median(reports.map(({ audits }) => audits['cumulative-layout-shift']!.numericValue!));
    console.log(`| \`/${address}\` | ${scores.join(' | ')} | ${shift.toFixed(3)} |`);
    if (scores.some((score) => score < TARGET)) {
      console.error(`Below ${TARGET}: ${[...new Set(reports.flatMap(shortfalls))].join(', ')}`);
      process.exitCode = 1;
    }
  }
} finally {
  preview.kill();
  rmSync(out, { recursive: true, force: true });
}
