import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { verify } from '../../src/core/ledger/verify.ts';
import { METHODS } from '../../src/methods/index.ts';
import { stored } from '../promises/stored.ts';
import { breaches, publishOn } from '../support/ledger.ts';
import { textOf } from '../support/links.ts';
import { ImportFolder } from './import-folder.ts';

test.each([
  [[100, 0], '8.13', 8.13, 91.87],
  [[1, 0], '0.0425', 0.0425, 95.75],
  [[1, 5], '4.333', 4.333, 83.33],
  [[800, 1600], '1312.57', 1312.57, 64.07],
  [[-1, 1], '0', 0, 50],
  [[0, 1], '0.853', 85.3, 85.3],
])('on the scale %j, a total of %s is reported as %d', async (scale, cell, value, out_of_100) => {
  const folder = new ImportFolder();
  await folder.table(`model,score\nAlder,${cell}`, { scale });
  expect((await folder.board()).reported).toMatchObject([{ value, out_of_100 }]);
});

test("lm-eval's totals keep their numbers too", async () => {
  const folder = new ImportFolder();
  const results = { model_name: 'alder', results: { prose: { 'word_perplexity,none': 14.625 } } };
  await folder.import(
    'lm-eval',
    { 'results_a.json': results },
    { scale: [50, 1], only: ['word_perplexity'] },
  );
  expect((await folder.board()).reported).toMatchObject([{ value: 14.625 }]);
});

test('a total that differs from its rows is quoted on its own scale', async () => {
  const folder = new ImportFolder();
  await folder.table('model,Calls WER,Talks WER,Avg. WER\nAlder,6.5,7.38,7.12', { scale: [100, 0] });
  expect((await folder.cli('score')).stdout).toContain('source states 7.12, but the rows give 6.94');
});

// Earlier code imported error rates of 8.13 and 12.345, and published them as 91.87 and 87.66. Never remake it.
test("figures that were published out of 100 still verify, and show as the source's from now on", async () => {
  const data = stored('format-1-reported');
  expect(await verify(data.root, METHODS, false)).toMatchObject({ recomputed: 4, skipped: [] });
  expect((await publishOn(data, '2026-12-01')).id).toBeNull();
  expect((await data.cli('score')).stdout).toMatch(/Alder +Calls WER, lower is better +8\.13 /);
  expect((await data.cli('build')).exitCode).toBe(0);
  expect(data.hashes('dist/editions')).toMatchObject(data.hashes('data/editions'));

  expect(textOf(data.read('dist/jobs/calls/index.html'))).toMatch(
    /lower is better.*Alder.*8\.13.*Birch.*12\.345/,
  );
  const living = Object.keys(data.hashes('dist')).filter((path) => !path.startsWith('editions'));
  const having = (ending, pattern) =>
    living.filter((path) => path.endsWith(ending) && pattern.test(data.read(`dist/${path}`)));
  expect([
    ...having('.html', /\b91\.[89]/),
    ...having('.csv', /91\.8/),
    ...having('.json', /"value": ?91/),
  ]).toEqual([]);
  for (const ending of ['.csv', '.json']) expect(having(ending, /8\.13/)).not.toEqual([]);
  const download = new Database(data.path(`dist/${living.find((path) => path.endsWith('.db'))}`));
  expect(download.prepare('SELECT stated FROM reported_figures').pluck().all()).toEqual([8.13, 12.345]);
  download.close();

  data.replace('data/reported/calls-0001.yaml', 'value: 91.87', 'value: 90');
  expect((await publishOn(data, '2026-12-02')).changes.flatMap(({ causes }) => causes)).toContain('reported');
  expect(await breaches(data)).toEqual([]);
});
