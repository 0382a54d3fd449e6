/**
 * How often the 90% interval holds the truth, and how often equal tools get different ranks:
 * `tsx scripts/simulate.ts [BOARDS]`. It prints the tables of docs/scoring.md.
 */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mean, range, sum } from 'd3-array';
import { sha256 } from '../src/base/digest.ts';
import { place } from '../src/core/board/ranks.ts';
import { jobsInForce } from '../src/core/board/versions.ts';
import { readMethodologies } from '../src/core/store/catalogue.ts';
import { compile } from '../src/core/store/compile.ts';
import type { Store } from '../src/core/store/store.ts';
import { METHODS } from '../src/methods/index.ts';
import { loadLab } from '../src/methods/lab/evidence/load.ts';
import type { LabMethodology } from '../src/methods/lab/evidence/schema/methodology.ts';
import { evidenceReader } from '../src/methods/lab/evidence/store/evidence.ts';
import { labBoard } from '../src/methods/lab/scoring/board.ts';
import { mulberry32, type Random } from '../src/stats/random.ts';

/** What a tool's check is on a task, from 0 to 1, and the mean of that over all possible tasks. */
export interface Population {
  draw: (random: Random) => number;
  mean: number;
}

/** Shares of the intervals, of the boards of two tools, and of the boards of ten. */
export interface Rates {
  held: number;
  twoSplit: number;
  tenSplit: number;
}

const passing = (rate: number): Population => ({ draw: (random) => Number(random() < rate), mean: rate });

export const POPULATIONS = {
  Graded: { draw: (random) => sum(range(9), () => Number(random() < 0.65)) / 9, mean: 0.65 },
  'Half pass': passing(0.5),
  '80% pass': passing(0.8),
  '95% pass': passing(0.95),
  'Rare collapse': {
    draw: (random) => (random() < 0.1 ? 0.5 * random() : 0.9 + 0.1 * random()),
    mean: 0.1 * 0.25 + 0.9 * 0.95,
  },
} satisfies Record<string, Population>;

const TASK_COUNTS = [3, 5, 8, 10, 20, 50, 100];
const TOOLS = 10;
const DATE = '2026-01-01';

/** Ten equal tools get new results again and again, and each time the board is scored. */
export async function simulate(population: Population, tasks: number, boards: number): Promise<Rates> {
  const store = await storeOf(tasks);
  const [job] = jobsInForce(readMethodologies(store) as LabMethodology[], DATE);
  const evidence = evidenceReader(store)('job', 'all');
  const results = evidence.tools.flatMap(({ runs }) => runs).flatMap((run) => run.results);
  const random = mulberry32(tasks);
  const truth = 10 * (1 + 9 * population.mean);

  const rates = range(boards).map((): Rates => {
    for (const result of results) result.checks = { right: population.draw(random) };
    const board = labBoard(job!, evidence, DATE);
    // In order of id, so that pairs are not chosen by score.
    const tools = board.standings
      .map(({ tool, score, interval, rank }) => ({ tool, rank, score: score!, interval: interval! }))
      .sort((a, b) => Number(a.tool) - Number(b.tool));
    const pairs = range(0, TOOLS, 2).map((first) => place(tools.slice(first, first + 2), board.measure));
    return {
      held: mean(tools, ({ interval: [low, high] }) => Number(low <= truth && truth <= high))!,
      twoSplit: mean(pairs, (pair) => Number([...pair.values()].some(({ rank }) => rank !== 1)))!,
      tenSplit: Number(tools.some(({ rank }) => rank !== 1)),
    };
  });
  const overall = (name: keyof Rates): number => mean(rates, (rate) => rate[name])!;
  return { held: overall('held'), twoSplit: overall('twoSplit'), tenSplit: overall('tenSplit') };
}

/** One job with one dimension, read and compiled as any dataset is. JSON is YAML too. */
async function storeOf(taskCount: number): Promise<Store> {
  const root = mkdtempSync(join(tmpdir(), 'ledgerboard-simulation-'));
  const write = (path: string, ...lines: object[]): string => {
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
    return sha256(text);
  };
  try {
    const tasks = range(taskCount).map((task) => `t${task}`);
    write('ledgerboard.yaml', { title: 'Simulation', url: 'https://boards.example', invented: true });
    write('lab/methodologies/m-1.yaml', {
      ...{ id: 'm', version: '1', method: 'lab', name: 'Simulation', effective: DATE },
      dimensions: { accuracy: { name: 'Accuracy' } },
      categories: { all: { name: 'All', weights: { accuracy: 1 } } },
      jobs: { job: { name: 'Job', category: 'all' } },
    });
    write('lab/benchmarks/tasks.yaml', {
      tasks: tasks.map((id) => ({ id, jobs: ['job'], prompt: id, checks: { right: 'accuracy' } })),
    });
    const results = tasks.map((task) => ({ task, repetition: 1, outcome: 'ok', checks: { right: 0 } }));
    const prompts = Object.fromEntries(tasks.map((task) => [task, sha256(task)]));
    for (const id of range(TOOLS).map(String)) {
      write(`data/tools/${id}.yaml`, { name: `Invented ${id}`, categories: ['all'] });
      const files = { 'results.jsonl': write(`data/test_runs/${id}/results.jsonl`, ...results) };
      write(`data/test_runs/${id}/manifest.json`, {
        id,
        tool: id,
        date: DATE,
        plan: null,
        model: null,
        prompts,
        files,
      });
    }
    return compile(await loadLab(root, METHODS));
  } finally {
    rmSync(root, { recursive: true });
  }
}

function tableOf(rows: Rates[][], cell: (rates: Rates) => string): string {
  const header = ['Tasks', ...Object.keys(POPULATIONS)];
  const body = rows.map((row, index) => [TASK_COUNTS[index], ...row.map(cell)]);
  return [header, header.map(() => '--:'), ...body].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

const [, script = '', boards = '200'] = process.argv;
if (import.meta.url === pathToFileURL(script).href) {
  const rows: Rates[][] = [];
  for (const tasks of TASK_COUNTS)
    rows.push(
      await Promise.all(Object.values(POPULATIONS).map((one) => simulate(one, tasks, Number(boards)))),
    );
  const percent = (share: number, decimals = 0): string => `${(100 * share).toFixed(decimals)}%`;
  console.log(tableOf(rows, ({ held }) => percent(held)));
  console.log(tableOf(rows, ({ twoSplit, tenSplit }) => `${percent(twoSplit, 1)} (${percent(tenSplit)})`));
}
