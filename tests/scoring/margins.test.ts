import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { marginsAmong, tasksToPart } from '../../src/core/board/margin-terms.ts';
import { place } from '../../src/core/board/ranks.ts';
import { overlapRule, tieRule } from '../../src/core/board/ties.ts';
import { jobsInForce } from '../../src/core/board/versions.ts';
import { readMethodologies } from '../../src/core/store/catalogue.ts';
import { evidenceReader } from '../../src/methods/lab/evidence/store/evidence.ts';
import { jobContext } from '../../src/methods/lab/scoring/assessment.ts';
import { boardMargins, workingsOf } from '../../src/methods/lab/scoring/workings.ts';
import { leaveOneOut, varianceOfDifference } from '../../src/stats/jackknife.ts';
import { meanOf, valueOf } from '../../src/stats/statistic.ts';
import { Board, checked, methodologyOf } from '../support/dataset.ts';
import { Folder } from '../support/folder.ts';
import { publishOn } from '../support/ledger.ts';

async function scored(data, job = 'job', asOf = '2026-12-01') {
  const { boards, store } = await data.score(asOf);
  const board = boards.find((one) => one.job === job);
  const inForce = jobsInForce(readMethodologies(store), asOf).find(({ id }) => id === job);
  const workings = workingsOf(jobContext(inForce, evidenceReader(store)(job, board.category), asOf));
  const margins = boardMargins(board, workings);
  const byTool = Object.fromEntries(board.standings.map((standing) => [standing.tool, standing]));
  return { board, byTool, margins, rule: tieRule('higher', margins) };
}

const pairedBoard = (tools, more = {}) => {
  const data = new Board({ tasks: Object.values(tools)[0].length, floor: 0, ties: 'paired', ...more });
  for (const [tool, values] of Object.entries(tools)) data.run(tool, checked(values));
  return data;
};

const A = [0.9, 0.8, 1, 0.7, 0.95, 0.85];
const B = [0.8, 0.75, 0.85, 0.6, 0.9, 0.7];

/** From a separate implementation of the rules. */
const expected = JSON.parse(readFileSync(new URL('../fixtures/demo-expected-paired.json', import.meta.url)));

it.each(Object.entries(expected))('has the expected margins and ranks on %s', async (job, figures) => {
  const { board, byTool, rule } = await scored(new Folder('demo'), job);
  expect(board).toMatchObject({ ties: 'paired', show: 'ranks' });
  expect(byTool).toMatchObject(figures.standings);
  for (const [a, over] of Object.entries(figures.margins))
    for (const [b, margin] of Object.entries(over))
      expect(Math.abs(rule.margin(byTool[a], byTool[b]) - margin), `${a} over ${b}`).toBeLessThan(0.00506);
});

describe('a paired board', () => {
  it('asks of two tools what a one-sided paired t test does', async () => {
    // SciPy: t.ppf(0.95, 5) × sem(A − B) = 3.67896.
    const { byTool, rule } = await scored(pairedBoard({ a: A, b: B }));
    expect([rule.lead(byTool.a, byTool.b), rule.margin(byTool.a, byTool.b)]).toEqual([10, 3.68]);
    expect(byTool.b).toMatchObject({ rank: 2, rank_range: [2, 2], indistinguishable_from: [] });
    expect((await scored(pairedBoard({ a: A, b: B }, { ties: undefined }))).byTool.b.rank).toBe(1);
  });

  it('estimates the tasks that would part a close pair', async () => {
    // SciPy: the least n with t.ppf(0.95, n − 1) × sd ÷ √n under the lead of 5.
    const { tools, terms } = (await scored(pairedBoard({ a: A, b: [0.5, 1, 0.7, 1, 0.8, 0.9] }))).margins;
    expect(tasksToPart(5, tools.get('a'), tools.get('b'), terms)).toBe(87);
    expect(tasksToPart(0, tools.get('a'), tools.get('b'), terms)).toBeNull();
  });

  it('puts nobody above anybody on two tasks, and gives a lone tool the range 1 to 1', async () => {
    const { byTool, rule } = await scored(pairedBoard({ a: [1, 1], b: [0, 0] }));
    expect(byTool.b).toMatchObject({ rank: 1, position: 2, rank_range: [1, 2] });
    expect(rule.margin(byTool.a, byTool.b)).toBeNull();
    expect(await pairedBoard({ a: A }).standing()).toMatchObject({
      rank: 1,
      position: 1,
      rank_range: [1, 1],
    });
  });

  it('gives equal scores one position, and with positions lists no ties', async () => {
    const { board } = await scored(pairedBoard({ a: A, b: A, c: B, d: [1] }, { show: 'positions' }));
    expect(board.standings).toMatchObject([
      { position: 1, rank_range: [1, 2], indistinguishable_from: null },
      { position: 1, rank_range: [1, 2], indistinguishable_from: null },
      { position: 3, rank_range: [3, 3], indistinguishable_from: null },
      { tool: 'd', position: null },
    ]);
  });
});

describe('a change of rank', () => {
  const changeOf = (published, tool) => published.changes.find((change) => change.tool === tool);

  it.each(['ranks', 'positions'])('names the rival that passed a tool, under show: %s', async (show) => {
    const data = pairedBoard({ b: B, c: B.map((value) => value - 0.5) }, { show });
    await publishOn(data, '2026-01-02');
    data.run('a', checked(A), { date: '2026-01-03' });
    data.run('z', checked(B.map((value) => value - 0.55)), { date: '2026-01-03' });
    const change = changeOf(await publishOn(data, '2026-01-04'), 'b');
    expect(change).toMatchObject({ causes: ['another_tool'], to: { rank: 2 } });
    expect(change.text).toMatch(/the move of A\b(?! and)/);
  });

  it('names the methodology that brought paired ties, and no rival', async () => {
    const data = pairedBoard({ a: A, b: B }, { ties: undefined });
    await publishOn(data, '2026-01-02');
    data.write(
      'lab/methodologies/m-2.yaml',
      methodologyOf({ version: '2', effective: '2026-01-03', floor: 0, ties: 'paired' }),
    );
    data.run('a', checked(A.map((value) => value - 0.01)), { date: '2026-01-03' });
    const change = changeOf(await publishOn(data, '2026-01-04'), 'b');
    expect(change).toMatchObject({ causes: ['methodology'], from: { rank: 1 }, to: { rank: 2 } });
  });
});

describe('on any table of scores', () => {
  const tables = fc
    .integer({ min: 3, max: 8 })
    .chain((tasks) =>
      fc.array(fc.array(fc.nat(20), { minLength: tasks, maxLength: tasks }), { minLength: 2, maxLength: 7 }),
    )
    .map((rows) => rows.map((row, tool) => row.map((value) => value + 4 * tool)));
  const boardOf = (rows) => ({
    contenders: rows.map((row, tool) => ({
      tool: String(tool),
      score: Number(valueOf(meanOf(row)).toFixed(2)),
      interval: [Math.min(...row), Math.max(...row)],
    })),
    margins: marginsAmong(
      new Map(
        rows.map((row, tool) => [String(tool), { leftOut: leaveOneOut(meanOf(row)), drop: 0, rise: 0 }]),
      ),
    ),
  });
  const pairsOf = (items) => items.flatMap((a) => items.filter((b) => b !== a).map((b) => [a, b]));
  const holds = (test) =>
    fc.assert(
      fc.property(tables, (rows) => void test(rows)),
      { seed: 1, numRuns: 100 },
    );

  it('V̄ is the mean over all pairs', () =>
    holds((rows) => {
      const { tools, terms } = boardOf(rows).margins;
      const each = pairsOf([...tools.values()]).map(([a, b]) => varianceOfDifference(a.leftOut, b.leftOut));
      expect(terms.meanVariance).toBeCloseTo(valueOf(meanOf(each)), 9);
    }));

  it('a tool is above another just when its lead exceeds their margin, under either rule', () =>
    holds((rows) => {
      const { contenders, margins } = boardOf(rows);
      for (const rule of [tieRule('higher', margins), overlapRule('higher'), overlapRule('lower')])
        for (const [a, b] of pairsOf(contenders))
          expect(rule.isAbove(a, b)).toBe(rule.lead(a, b) > rule.margin(a, b));
    }));

  it('negated scores, where lower is better, give the same places', () =>
    holds((rows) => {
      const placed = (table, better) => {
        const { contenders, margins } = boardOf(table);
        return [margins, null].map((some) => place(contenders, { better }, tieRule(better, some)));
      };
      expect(
        placed(
          rows.map((row) => row.map((value) => -value)),
          'lower',
        ),
      ).toEqual(placed(rows, 'higher'));
    }));
});
