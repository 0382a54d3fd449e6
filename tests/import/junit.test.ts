import { expect, test } from 'vitest';
import { REPOSITORY } from '../support/cli.ts';
import { ImportFolder } from './import-folder.ts';

/**
 * Written by pytest 9.1 (with pytest-rerunfailures 16.6.1 and xdist), mocha 10, mocha-junit-reporter 2.2 and vitest,
 * less their stack traces. Each suite ran whole, and again with modules or hooks that throw.
 */
const written = (name) => `${REPOSITORY}tests/fixtures/test-reports/${name}.xml`;
const today = '2099-01-01';

const report = (cases, attributes = '') => `<testsuite ${attributes}>${cases.join('')}</testsuite>`;
const passing = (name, classname = 'sums') => `<testcase classname="${classname}" name="${name}"/>`;
const failing = (name, classname = 'sums') =>
  `<testcase classname="${classname}" name="${name}"><failure/></testcase>`;

// The counts are from the suites' source. A skipped test is in neither figure.
test.each([
  ['pytest', 15, [10, 13], [6, 12]],
  ['mocha-xunit', 10, [8, 9], [3, 9]],
  ['mocha-junit', 9, [8, 9], [3, 9]],
  ['vitest', 5, [5, 5], [1, 5]],
])('%s: a test counts once, and fails with its module or hook', async (runner, tasks, ...counts) => {
  const files = [written(`${runner}-whole`), written(`${runner}-broken`)];
  const [together, apart] = [new ImportFolder(), new ImportFolder()];
  await together.import('junit', files, { today });
  for (const file of files) await apart.import('junit', [file], { today });
  for (const folder of [together, apart]) {
    const board = await folder.board();
    expect(board.tasks).toBe(tasks);
    for (const [index, state] of ['whole', 'broken'].entries())
      expect(board.named[`${runner}-${state}`]).toMatchObject({
        score: expect.closeTo((100 * counts[index][0]) / counts[index][1], 1),
        stated_total: null,
      });
  }
});

test.each(['', 'initializationError', 'a.Sums'])(
  'a class that fails as %j fails its own tests',
  async (name) => {
    const other = passing('c', 'a.SumsMore');
    const folder = new ImportFolder();
    await folder.import('junit', {
      'alder.xml': report([passing('a', 'a.Sums'), passing('b', 'a.Sums$Inner'), other, passing('d', 'a.Z')]),
      'birch.xml': report([failing(name, 'a.Sums'), other, passing('d', 'a.Z')]),
    });
    expect(await folder.scores()).toEqual({ alder: 100, birch: 50 });
  },
);

test('a module whose tests nobody lists is one failure, and an interruption is no pass', async () => {
  const cases = [
    '<testcase classname="" name="demo"><error/></testcase>',
    passing('a'),
    '<testcase time="0"/>',
  ];
  const folder = new ImportFolder();
  const summary = await folder.import('junit', { 'alder.xml': report(cases, 'name="pytest"') });
  expect(summary).toMatch(/as it was stopped.*counts as one failed task/s);
  expect(await folder.scores()).toEqual({ alder: 50 });
});

test.each([
  [2, 50],
  [3, 66.67],
])('namesakes under a header of %i tests score %d', async (tests, score) => {
  const folder = new ImportFolder();
  await folder.import('junit', {
    'a.xml': report([passing('a'), passing('b'), failing('b')], `tests="${tests}"`),
  });
  expect(await folder.scores()).toEqual({ a: score });
});

test('failures that only the header knows of put the score in dispute', async () => {
  const folder = new ImportFolder();
  const summary = await folder.import('junit', {
    'a.xml': report([passing('a'), passing('b')], 'tests="4" failures="1" errors="1"'),
  });
  expect(summary).toContain('Its header says 4 in all and 2 failed or errored');
  expect((await folder.board()).named.a).toMatchObject({
    score: 100,
    rank: null,
    stated_total: { stated: 50 },
  });
});

test("of one tool's reports, shards add up and the later of two runs counts", async () => {
  const at = (time) => `timestamp="2026-03-02T${time}:00"`;
  const folder = new ImportFolder();
  const files = {
    'a.xml': report([passing('a'), passing('b')], at('18:00')),
    'b.xml': report([failing('a'), failing('b')], at('09:00')),
    'c.xml': report([passing('c'), failing('d')], at('09:05')),
  };
  await folder.import('junit', files, { tool: 'alder' });
  expect(await folder.board()).toMatchObject({ tasks: 4, named: { alder: { score: 75 } } });
});

test('control codes are dropped from names, raw or as references, and other characters are kept', async () => {
  const folder = new ImportFolder();
  await folder.import('junit', {
    'a.xml': report([passing('\u001b[1m🌲&#x1F332;\u001b[0m\u0008')]),
    'b.xml': report([failing('&#27;[1m🌲🌲&#x0;')]),
  });
  expect((await folder.load()).tasks.map(({ value }) => value.name)).toEqual(['sums › 🌲🌲']);
});
