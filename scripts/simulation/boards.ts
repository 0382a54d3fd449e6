/** Boards of equal, invented tools, scored by the product's own code. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { mean, range } from 'd3-array';
import { sha256 } from '../../src/base/digest.ts';
import { marginsAmong } from '../../src/core/board/margin-terms.ts';
import { sharedRanks } from '../../src/core/board/ranks.ts';
import { roundScore } from '../../src/core/board/standing.ts';
import { tieRule, type Contender } from '../../src/core/board/ties.ts';
import { jobsInForce } from '../../src/core/board/versions.ts';
import { readMethodologies } from '../../src/core/store/catalogue.ts';
import { compile } from '../../src/core/store/compile.ts';
import type { Store } from '../../src/core/store/store.ts';
import { METHODS } from '../../src/methods/index.ts';
import { loadLab } from '../../src/methods/lab/evidence/load.ts';
import type { LabMethodology } from '../../src/methods/lab/evidence/schema/methodology.ts';
import { evidenceReader } from '../../src/methods/lab/evidence/store/evidence.ts';
import { jobContext, type JobContext } from '../../src/methods/lab/scoring/assessment.ts';
import { dimensionsOf, hasScore } from '../../src/methods/lab/scoring/dimensions.ts';
import { intervalOf } from '../../src/methods/lab/scoring/interval.ts';
import { jackknifed } from '../../src/methods/lab/scoring/jackknifed.ts';
import { weightedScore } from '../../src/methods/lab/scoring/weights.ts';
import { mulberry32 } from '../../src/stats/random.ts';
import type { Scenario } from './scenarios.ts';

export const TOOLS = 40;
const DATE = '2026-01-01';

/** Scenarios that differ only in their results share one. */
const stores = new Map<string, Store>();

/** The share of intervals that hold the truth, over `rounds` × 40 tools. */
export async function coverage(scenario: Scenario, tasks: number, rounds: number): Promise<number> {
  const { context, redraw } = await simulatedJob(scenario, tasks);
  return mean(range(rounds), (round) => {
    redraw();
    // A job's id seeds its draws, so each round has another.
    return mean(context.candidates, ({ selection: { chosen } }) => {
      const dimensions = dimensionsOf(chosen!, [], context.rules).filter(hasScore);
      const [low, high] = intervalOf(`job-${round}`, dimensions, tasks, context.rules).interval;
      return Number(roundScore(low) <= scenario.truth && scenario.truth <= roundScore(high));
    });
  })!;
}

/**
 * For each size of board, the share of paired boards on which some tool is above another. Each round deals its 40
 * tools into as many boards of that size as they fill. Intervals play no part in paired ties, so none is drawn.
 */
export async function splits(
  scenario: Scenario,
  tasks: number,
  sizes: readonly number[],
  rounds: number,
): Promise<number[]> {
  const { context, redraw } = await simulatedJob(scenario, tasks);
  const byRound = range(rounds).map(() => {
    redraw();
    const tools = context.candidates.map(({ tool, selection: { chosen } }) => {
      const dimensions = dimensionsOf(chosen!, [], context.rules).filter(hasScore);
      const contender: Contender = {
        tool: tool.id,
        score: roundScore(weightedScore(dimensions)),
        interval: [0, 100],
      };
      return { contender, jackknife: jackknifed(dimensions, chosen!.attempts, context.evidence.tasks) };
    });
    return sizes.map((size) =>
      mean(range(0, TOOLS - size + 1, size), (first) => {
        const board = tools.slice(first, first + size);
        const margins = marginsAmong(
          new Map(board.map(({ contender, jackknife }) => [contender.tool, jackknife])),
        );
        const ranks = sharedRanks(
          board.map(({ contender }) => contender),
          'higher',
          tieRule('higher', margins),
        );
        return Number([...ranks.values()].some((rank) => rank !== 1));
      }),
    );
  });
  return sizes.map((_, at) => mean(byRound, (shares) => shares[at])!);
}

/** `redraw` gives every tool a new result on every task. The generator is seeded with the number of tasks. */
async function simulatedJob(
  scenario: Scenario,
  tasks: number,
): Promise<{ context: JobContext; redraw: () => void }> {
  const key = JSON.stringify([scenario.category, tasks]);
  const store = stores.get(key) ?? (await storeOf(scenario, tasks));
  stores.set(key, store);
  const [job] = jobsInForce(readMethodologies(store) as LabMethodology[], DATE);
  const context = jobContext(job!, evidenceReader(store)('job', 'all'), DATE);
  const byTool = context.evidence.tools.map(({ runs }) => runs.flatMap(({ results }) => results));
  const random = mulberry32(tasks);
  const redraw = (): void => {
    for (const [tool, results] of byTool.entries())
      for (const result of results) Object.assign(result, scenario.draw(random, tool));
  };
  return { context, redraw };
}

/** One job, read and compiled as any dataset is. JSON is YAML too. */
async function storeOf({ category }: Scenario, taskCount: number): Promise<Store> {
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
      ...{ id: 'm', version: '1', method: 'lab', name: 'Simulation', effective: DATE, floor: 0 },
      dimensions: { accuracy: { name: 'Accuracy' }, anchored: { name: 'Anchored' } },
      categories: { all: { name: 'All', weights: { accuracy: 1 }, ...category } },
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
