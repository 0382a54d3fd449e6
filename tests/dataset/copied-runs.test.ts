import { expect, test } from 'vitest';
import { ImportFolder } from '../import/import-folder.ts';

async function checked(...runs) {
  const lines = runs.flatMap(([tool, date, timings, score = 1]) =>
    timings.map((timing, task) => `${tool},${date},t${task},${score},${timing}`),
  );
  const folder = new ImportFolder();
  await folder.table(['tool,date,task,score,latency_ms', ...lines].join('\n'));
  return folder.cli('check');
}

test('check names a copy under a new date or tool, also with other scores, and still passes', async () => {
  const timings = [812, 1403, 977];
  const { exitCode, stderr } = await checked(
    ['birch', '2026-01-01', timings],
    ['birch', '2026-02-01', timings],
    ['alder', '2026-03-01', timings, 0],
    ['cedar', '2026-01-01', [812, 1403, 978]],
  );
  expect(exitCode).toBe(0);
  expect(
    [...stderr.matchAll(/The run (\S+) has every timing of the run (\S+),/g)].map((found) => found.slice(1)),
  ).toEqual([
    ['2026-02-01-birch-job', '2026-01-01-birch-job'],
    ['2026-03-01-alder-job', '2026-01-01-birch-job'],
  ]);
});

test('runs that merely agree are no copies, without timings or with ones that recur by chance', async () => {
  const kinds = [
    ['', '', ''],
    [0, 1, 2],
    [1000, 1000, 2000],
  ];
  const runs = kinds.flatMap((timings, kind) =>
    ['a', 'b'].map((tool) => [tool + kind, '2026-01-01', timings]),
  );
  expect(await checked(...runs)).toMatchObject({ exitCode: 0, stderr: '' });
});
