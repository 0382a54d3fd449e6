import { expect, test } from 'vitest';
import { ImportFolder } from '../import/import-folder.ts';
import { breaches, publishOn, standingsOf } from '../support/ledger.ts';

const rows = (tool, passes) =>
  Array.from({ length: 6 }, (_, task) => `${tool},q${task},${Number(task < passes)}`);
const table = (...lines) => ['tool,task,score', ...lines.flat()].join('\n');

test('on a board that shows positions, a change gives the position and its range', async () => {
  const data = new ImportFolder();
  await data.table(table(rows('Alder', 4), rows('Birch', 3)), { date: '2026-01-01' });
  expect(standingsOf(await publishOn(data, '2026-01-01'))).toEqual([
    expect.stringContaining('Alder entered at 1st (1–2) with 66.7'),
    expect.stringContaining('Birch entered at 2nd (1–2) with 50.0'),
  ]);

  await data.table(table(rows('Birch', 5)), { date: '2026-02-01' });
  const { changes } = await publishOn(data, '2026-02-01');
  expect(changes.find(({ tool }) => tool === 'birch')).toMatchObject({
    text: expect.stringContaining('Birch rose from 2nd (1–2) to 1st (1–2)'),
    from: { rank: 1, position: 2 },
    to: { rank: 1, position: 1 },
  });
  expect(await breaches(data)).toEqual([]);
});
