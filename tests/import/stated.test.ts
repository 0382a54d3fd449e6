import { describe, expect, test } from 'vitest';
import { ImportFolder } from './import-folder.ts';
import { inspectLog, lmEvalRun } from './harness-logs.ts';

const stating = (value, more) => ({ name: 'match', metrics: { accuracy: { value } }, ...more });

describe("the source's total is a check", () => {
  const twoEpochs = (epochs_reducer, scores) => {
    const log = inspectLog('CIII', { config: { epochs: 2, epochs_reducer }, scores });
    log.samples.forEach((sample, at) =>
      Object.assign(sample, { id: at >> 1, epoch: 1 + (at % 2), input: 'x' }),
    );
    return log;
  };

  test.each([
    [inspectLog('CIII', { scores: [stating(0.9)] }), 'states 90, and they give 25', null],
    [
      twoEpochs(['max'], [stating(0.5, { reducer: 'max' })]),
      'states 50 for alder, and the rows give 25, because a.json reduces its epochs by max',
      1,
    ],
    [
      twoEpochs(['mean', 'max'], [stating(0.25, { reducer: 'mean' }), stating(0.5, { reducer: 'max' })]),
      'Added',
      1,
    ],
    [
      inspectLog('CIII', { scores: [{ name: 'match', metrics: { f1: { value: 0.4 } } }] }),
      "Left out Inspect's f1",
      1,
    ],
  ])('Inspect (%#)', async (log, words, rank) => {
    const folder = new ImportFolder();
    expect(await folder.import('inspect', { 'a.json': log })).toContain(words);
    expect((await folder.board()).named.alder).toMatchObject({ score: 25, rank });
  });

  test('two errors that cancel out are both told', async () => {
    const scores = [stating(0, { name: 'a', scorer: 'match' }), stating(1, { name: 'b', scorer: 'match' })];
    const summary = await new ImportFolder().import('inspect', {
      'a.json': inspectLog([{ a: 1, b: 0 }], { scores }),
    });
    expect(summary).toMatch(/match.a in .* states 0, and the rows give 100.*match.b in .* states 100/s);
  });

  test('--scale leaves a total of grades alone', async () => {
    const folder = new ImportFolder();
    const summary = await folder.import(
      'inspect',
      { 'a.json': inspectLog('CI', { scores: [stating(0.5)] }) },
      { scale: [0, 10] },
    );
    expect(summary).toContain('--scale had no effect');
    expect((await folder.board()).named.alder).toMatchObject({ score: 50, stated_total: null });
  });

  // 3 of 8 documents; the tasks' mean is (1 + 0 + 0.25) / 3; the members' is (0.5 + 0.25) / 2 or (1 + 1/6) / 2.
  const tasks = { a: [1, 1], b: [0, 0], c: [1, 0, 0, 0] };

  test.each([
    [{ exam: [3 / 8, 'a', 'b', 'c'] }, 37.5, []],
    [{ exam: [5 / 12, 'a', 'b', 'c'] }, 41.67, []],
    [{ exam: [7 / 12, 'a', 'rest'], rest: [1 / 6, 'b', 'c'] }, 58.33, []],
    [{ exam: [0.9, 'a', 'b', 'c'] }, 37.5, [90]],
    [{ part: [0.625, 'a', 'c'] }, 37.5, [62.5]],
  ])('an lm-eval group %j scores %d', async (groups, score, reported) => {
    const folder = new ImportFolder();
    const summary = await folder.import('lm-eval', lmEvalRun('10', 'model=alder', tasks, { groups }));
    const board = await folder.board();
    expect(board.named.alder).toMatchObject({ score, rank: 1, stated_total: null });
    expect(board.reported.map(({ value }) => value)).toEqual(reported);
    expect(/states .* because/.test(summary)).toBe(reported.length > 0);
  });

  test('a job keeps its weighing, and says where a group differs from it', async () => {
    const macro = lmEvalRun('10', 'model=alder', tasks, { groups: { exam: [5 / 12, 'a', 'b', 'c'] } });
    const zero = lmEvalRun(
      '11',
      'model=birch',
      { a: [0, 0], b: [0, 0], c: [0, 0, 0, 0] },
      { groups: { exam: [0, 'a', 'b', 'c'] } },
    );
    const [first, second] = [new ImportFolder(), new ImportFolder()];
    await first.import('lm-eval', macro);
    await first.import('lm-eval', zero);
    expect(await first.scores()).toEqual({ alder: 41.67, birch: 0 });
    await second.import('lm-eval', zero);
    expect(await second.import('lm-eval', macro)).toContain(
      'states 41.67 for exam: acc, and the rows give 37.5',
    );
  });

  test("a metric that is above 1 for one model is no share for another's", async () => {
    const results = (model_name, rouge) => ({
      model_name,
      results: { news: { 'rouge,none': rouge, 'acc,none': 0.5 } },
    });
    const folder = new ImportFolder();
    await folder.import('lm-eval', { 'a.json': results('alder', 0.8), 'b.json': results('birch', 28) });
    expect((await folder.board()).reported.map(({ measure }) => measure)).toEqual(['news: acc', 'news: acc']);
  });
});

describe('nothing is dropped unsaid', () => {
  test.each([
    ['inspect', { 'a.json': inspectLog('CI') }],
    ['lm-eval', lmEvalRun('10', 'model=alder', { quiz: [1, 0] })],
    ['junit', { 'a.xml': '<testsuite><testcase name="a"/></testsuite>' }],
  ])('%s names each file of a folder that it does not read, and no other', async (format, files) => {
    const folder = new ImportFolder();
    const strays = ['deep/notes.txt', '.old.log', 'config.json', 'samples_x_2020-01-01T00-00-00.jsonl'];
    folder.put({ ...files, ...Object.fromEntries(strays.map((name) => [name, '{}'])), '.DS_Store': '' });
    const lines = (await folder.import(format, [folder.inbox.root])).split('\n');
    const said = lines.filter((line) => /not read|^Left out/.test(line)).join();
    for (const name of strays) expect(said).toContain(name);
    for (const name of [...Object.keys(files), '.DS_Store']) expect(said).not.toContain(name);
  });

  test.each([
    [{ sheet: 'Results' }, '--sheet'],
    [{ only: ['score', 'styel'] }, '--only styel'],
    [{ repeats: true }, '--repeats'],
  ])('%j is named, since it did nothing', async (flags, words) => {
    expect(await new ImportFolder().table('tool,task,score\na,t,1', flags)).toContain(
      `${words} had no effect`,
    );
  });
});
