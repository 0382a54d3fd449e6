import { expect, test } from 'vitest';
import { dueOn } from '../../src/core/due/due.ts';
import { METHODS } from '../../src/methods/index.ts';
import { Board, checked } from '../support/dataset.ts';
import { html, monitor, PRICING, PRIVACY, rubricBoard, watchedVendor } from './vendor.ts';

const due = async (board, day, within = 14) =>
  (await dueOn(board.root, METHODS, day, within)).map(({ kind, tool, date }) =>
    [kind, tool, date].filter(Boolean).join(' '),
  );

test('a result is listed from 14 days before it turns stale, and then as stale and as expired', async () => {
  // Day 30 after 1 January is the 31st, and day 60 is 2 March.
  const board = new Board({ category: { retest_days: 30 } }).run('a', checked([1, 1, 1]));
  expect(await due(board, '2026-01-17')).toEqual([]);
  expect(await due(board, '2026-01-18')).toEqual(['near_window a 2026-02-01']);
  expect(await due(board, '2026-01-31')).toEqual(['near_window a 2026-02-01']);
  expect(await due(board, '2026-01-31', 0)).toEqual([]);
  expect(await due(board, '2026-02-01')).toEqual(['stale a 2026-02-01']);
  expect(await due(board, '2026-03-02')).toEqual(['stale a 2026-02-01']);
  expect(await due(board, '2026-03-03')).toEqual(['expired a 2026-03-03']);
  board.replace('lab/benchmarks/tasks.yaml', 'Do t1.', 'Do more.');
  expect(await due(board, '2026-01-02')).toEqual(['stale a']);
});

test('news counts from after the test until the next one', async () => {
  const event = (kind, date) => ({ kind, date, note: 'Invented news.' });
  const events = [
    event('release', '2025-12-01'),
    event('release', '2026-01-05'),
    event('regression', '2026-01-06'),
  ];
  const board = new Board()
    .tool('a', { events })
    .run('a', checked([1, 1, 1]))
    .run('a', checked([1]), { date: '2026-01-07', model: 'two' })
    .run('a', checked([1, 1]), { date: '2026-01-09', model: 'two' });
  expect(await due(board, '2026-01-04')).toEqual([]);
  expect(await due(board, '2026-01-08')).toEqual([
    'regression a 2026-01-06',
    'model_swap a 2026-01-07',
    'release a 2026-01-05',
  ]);
  expect(await due(board, '2026-01-09')).toEqual(['missing_tasks a']);
});

test('facts and prices fall due by their last check, and a new price on the tested plan calls for a test', async () => {
  const { board, pages } = await watchedVendor();
  expect(await due(board, '2026-01-31')).toEqual([]);
  expect(await due(board, '2026-02-01')).toEqual(Array(2).fill('unchecked_fact a 2026-02-01'));
  await monitor(board, '2026-02-01');
  expect(await due(board, '2026-03-03')).toEqual([]);

  pages['/privacy'] = html(PRIVACY.slice(0, 3));
  pages['/pricing'] = html(PRICING.with(1, '$12').with(4, '$50 a month'));
  const { snapshot, sha256 } = (await monitor(board, '2026-02-10')).pricing.text;
  const doubted = (count) => Array(count).fill('doubted_fact a 2026-02-10');
  expect(await due(board, '2026-02-09')).toEqual([]);
  expect(await due(board, '2026-02-10')).toEqual(['price_change a 2026-02-10', ...doubted(3)]);

  board.editYaml('data/tools/a.yaml', ({ prices }) => {
    const now = { date: '2026-02-11', snapshot, sha256 };
    prices.push(
      { ...prices[0], ...now, usd: 12, quote: 'Pro $12' },
      { ...prices[1], ...now, usd: 50, quote: '$50' },
    );
  });
  expect(await due(board, '2026-02-11')).toEqual(['price_change a 2026-02-11', ...doubted(2)]);
  expect((await dueOn(board.root, METHODS, '2026-02-11', 14))[0].why).toBe(
    'Pro went from $10 to $12 per month.',
  );
});

test('ratings are due below a panel, under the agreement that is needed, and for a pending run', async () => {
  const rated = (rater, scores) =>
    scores.map((score, index) => ({ task: `t${index + 1}`, criterion: 'good', rater, score }));
  const board = new Board({ task: { criteria: { good: 'accuracy' } } })
    .run('a', checked([1, 1, 1]), { ratings: [...rated('x', [3, 5, 8]), ...rated('y', [8, 5, 3])] })
    .run('b', checked([1, 1, 1]), { ratings: rated('x', [5, 5, 5]) })
    .write(
      'data/pending/2026-01-02-b.json',
      JSON.stringify({ id: '2026-01-02-b', manifest_sha256: 'a'.repeat(64) }),
    );
  expect(await due(board, '2026-01-02')).toEqual(['pending_run', 'missing_ratings b', 'low_agreement']);
});

test('`due` lists first-round tools, their open items and wanted assets, as text and as JSON', async () => {
  const board = rubricBoard()
    .tool('first', { first_round: true })
    .tool('later')
    .tool('gone', { first_round: true, status: 'discontinued' })
    .editYaml('lab/benchmarks/tasks.yaml', ({ tasks }) => {
      for (const task of tasks.slice(1))
        task.wanted = [{ path: 'lab/assets/call.wav', description: 'Record a call.' }];
    });
  const blank = { tool: null, job: null, date: null };
  expect(JSON.parse((await board.cli('due', '--json', '--as-of', '2026-01-01')).stdout)).toEqual({
    as_of: '2026-01-01',
    due: [
      { ...blank, kind: 'untested', tool: 'first', why: 'No score on job.' },
      { ...blank, kind: 'open_facts', tool: 'first', why: 'other: training, gdpr and audit.' },
      { ...blank, kind: 'missing_asset', why: 'lab/assets/call.wav, for t2 and t3: Record a call.' },
    ],
  });
  board.write('lab/assets/call.wav', 'RIFF');
  expect((await board.cli('due')).stdout).toMatch(
    /^2 things are due as of .*\n\nFirst-round.*\n {2}first: No score on job.\n/,
  );
});
