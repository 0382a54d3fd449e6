import { expect, test } from 'vitest';
import { ImportFolder } from './import-folder.ts';

const partial = { total_instances: 4, resolved_instances: 2, resolved_ids: ['a', 'b'], unresolved_ids: [] };
const site = (...results) => ({ leaderboards: [{ name: 'All', results }] });
const entry = (folder, date, ...verdicts) => ({
  ...{ name: 'Alder', folder, date, resolved: (100 * verdicts.filter(Boolean).length) / verdicts.length },
  per_instance_details: Object.fromEntries(verdicts.map((resolved, index) => [`i${index}`, { resolved }])),
});

test('instances that a report counts and does not name are unresolved, or else its score is disputed', async () => {
  const [alone, beside] = [new ImportFolder(), new ImportFolder()];
  await alone.import('swebench', { 'alder.json': partial });
  expect((await alone.board()).named.alder).toMatchObject({ rank: null, stated_total: { stated: 50 } });
  await beside.import('swebench', { 'birch.json': { ...partial, unresolved_ids: ['c', 'd'] } });
  await beside.import('swebench', { 'alder.json': partial });
  expect((await beside.board()).named.alder).toMatchObject({ score: 50, rank: 1, stated_total: null });
});

test("an instance without a verdict is unresolved where the entry's total counts it so", async () => {
  const dataset = new ImportFolder();
  await dataset.import('swebench', { 'l.json': site(entry('v1', '2026-01-01', true, null)) });
  expect((await dataset.board()).named.Alder).toMatchObject({ score: 50, stated_total: null });
});

test('when an entry gains a namesake, only the newcomer gets a suffix', async () => {
  const [first, second] = [entry('v1', '2026-01-01', true, false), entry('v2', '2026-02-01', true, true)];
  const dataset = new ImportFolder();
  for (const entries of [[first], [second, first], [second]])
    await dataset.import('swebench', { 'l.json': site(...entries) });
  expect(await dataset.scores()).toEqual({ Alder: 50, 'Alder (v2)': 100 });
});
