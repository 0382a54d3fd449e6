/** Writes a dataset of invented tools: `tsx scripts/bench/generate.ts DIR [TIMES]`. */
import { pathToFileURL } from 'node:url';
import { range } from 'd3-array';
import { stringify } from 'yaml';
import type { Day } from '../../src/base/day.ts';
import { sha256 } from '../../src/base/digest.ts';
import { mulberry32, type Random } from '../../src/stats/random.ts';
import { writeFiles } from './files.ts';

type Files = Record<string, string>;

/** What one run of a job holds. */
export interface Job {
  id: string;
  tasks: number;
  repetitions: number;
  ratedTasks: number;
}

/** The usual size. Larger datasets have more tools and jobs, and boards of the same size. */
export const USUAL = { tools: 78, jobs: 39, toolsPerJob: 20, raters: 3 };
export const DATE = '2026-06-01';

export const usualJob = (index: number): Job => ({
  id: `job-${index}`,
  tasks: 10,
  repetitions: 3,
  ratedTasks: 2,
});

const promptOf = (task: string): string => `Do the invented task ${task}.`;
const tasksOf = (job: Job): string[] => range(job.tasks).map((task) => `${job.id}-${task}`);
const lines = (rows: object[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export function generate(root: string, times: number): void {
  const random = mulberry32(1);
  const jobs = range(USUAL.jobs * times).map(usualJob);
  const tools = range(USUAL.tools * times).map((tool) => `tool-${tool}`);
  writeFiles(root, catalogueFiles('bench', '2026-01-01', jobs, tools));
  for (const [index, job] of jobs.entries()) {
    for (const slot of range(USUAL.toolsPerJob))
      writeFiles(root, runFiles(job, tools[(2 * index + slot) % tools.length]!, DATE, random));
  }
}

/** The settings, one methodology, and its tasks and tools. */
export function catalogueFiles(methodology: string, effective: Day, jobs: Job[], tools: string[]): Files {
  const files: Files = {
    'ledgerboard.yaml': stringify({ title: 'Benchmark', url: 'https://boards.example', invented: true }),
    [`lab/methodologies/${methodology}-1.yaml`]: stringify(methodologyOf(methodology, effective, jobs)),
  };
  for (const tool of tools)
    files[`data/tools/${tool}.yaml`] = stringify({ name: `Invented ${tool}`, categories: [] });
  for (const job of jobs) {
    const tasks = tasksOf(job).map((id, position) => ({
      id,
      jobs: [job.id],
      prompt: promptOf(id),
      checks: { right: 'accuracy' },
      criteria: position < job.ratedTasks ? { good: 'quality' } : {},
    }));
    files[`lab/benchmarks/${job.id}.yaml`] = stringify({ tasks });
  }
  return files;
}

function methodologyOf(id: string, effective: Day, jobs: Job[]): object {
  const anchor = (of: string, bounds: number[]): object => ({
    of,
    steps: bounds.map((below, step) => ({ below, score: 10 - 3 * step })),
    otherwise: 1,
  });
  const weights = { accuracy: 40, quality: 25, speed: 10, value: 15, reliability: 10 };
  const anchors = {
    speed: anchor('latency_ms', [1000, 2000, 4000]),
    value: anchor('cost_per_usable_output', [0.005, 0.01, 0.02]),
    reliability: anchor('failure_rate', [0.02, 0.1, 0.25]),
  };
  return {
    ...{ id, version: '1', method: 'lab', name: 'Benchmark method', effective },
    dimensions: Object.fromEntries(Object.keys(weights).map((id) => [id, { name: id }])),
    categories: { all: { name: 'All', retest_days: 120, weights, anchors } },
    jobs: Object.fromEntries(jobs.map(({ id }) => [id, { name: `Invented ${id}`, category: 'all' }])),
  };
}

export function runFiles(job: Job, tool: string, date: Day, random: Random): Files {
  const id = `${date}-${tool}-${job.id}`;
  const skill = 0.3 + 0.5 * random();
  const near = (): number => Number((skill + 0.2 * random()).toFixed(3));
  const keys = tasksOf(job).flatMap((task) =>
    range(1, job.repetitions + 1).map((repetition) => ({ task, repetition })),
  );
  const results = keys.map((key) => {
    if (random() < 0.02) return { ...key, outcome: 'failed' };
    const metrics = { latency_ms: Math.round(4000 * skill * random()), cost_usd: 0.004 };
    return { ...key, outcome: 'ok', metrics, checks: { right: near() }, output: 'outputs/all.txt' };
  });
  const ratings = keys.slice(0, job.ratedTasks * job.repetitions).flatMap((key) =>
    range(USUAL.raters).map((rater) => ({
      ...key,
      criterion: 'good',
      rater: `rater-${rater}`,
      evaluator_type: 'human',
      score: Math.round(10 * near()),
    })),
  );
  const files = {
    'results.jsonl': lines(results),
    'ratings/round-1.jsonl': lines(ratings),
    'outputs/all.txt': `Invented output of ${id}.\n`,
  };
  const manifest = {
    ...{ id, tool, date, plan: 'pro', model: 'one' },
    prompts: Object.fromEntries(tasksOf(job).map((task) => [task, sha256(promptOf(task))])),
    files: Object.fromEntries(Object.entries(files).map(([name, content]) => [name, sha256(content)])),
  };
  return Object.fromEntries(
    Object.entries({ ...files, 'manifest.json': JSON.stringify(manifest, null, 2) }).map(
      ([name, content]) => [`data/test_runs/${id}/${name}`, content],
    ),
  );
}

const [, script = '', root, times = '1'] = process.argv;
if (import.meta.url === pathToFileURL(script).href) {
  if (root === undefined) throw new Error('Give the folder to write the dataset in.');
  generate(root, Number(times));
}
