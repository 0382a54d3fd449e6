import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ImportFolder } from './import-folder.ts';
import { inspectLog, lmEvalRun } from './harness-logs.ts';

const effort = (grades, reasoning_effort, more) =>
  inspectLog(grades, { model_generate_config: { reasoning_effort }, ...more });
const LATER = { created: '2026-03-05T10:00:00Z' };

/** One import for each log. */
async function inTurn(logs, folder = new ImportFolder()) {
  for (const [name, log] of Object.entries(logs)) await folder.import('inspect', { [`${name}.json`]: log });
  return folder;
}

/** Makes the dataset what it would be if no setup had been recorded, as in the first release. */
function forgetSetups(folder) {
  for (const run of readdirSync(folder.path('data/test_runs'))) {
    const path = `data/test_runs/${run}/manifest.json`;
    folder.write(
      path,
      JSON.stringify({ ...JSON.parse(folder.read(path)), setup: undefined, time: undefined }),
    );
  }
  return folder;
}

describe('a tool is a model with its settings', () => {
  const [high, low] = [effort('CCCC', 'high'), effort('CIII', 'low')];

  test('in one import, each is named for the setting that differs', async () => {
    const folder = new ImportFolder();
    await folder.import('inspect', { 'a.json': high, 'b.json': low, 'c.json': inspectLog('CCII') });
    expect(await folder.scores()).toEqual({
      'alder (reasoning_effort=high)': 100,
      'alder (reasoning_effort=low)': 25,
      alder: 50,
    });
  });

  test.each([
    [
      { high, low },
      { alder: 100, 'alder (reasoning_effort=low)': 25 },
    ],
    [
      { low, high },
      { alder: 25, 'alder (reasoning_effort=high)': 100 },
    ],
    [
      { high, plain: inspectLog('CCII') },
      { alder: 100, 'alder (reasoning_effort=default)': 50 },
    ],
  ])('in several, only the newcomer gets a suffix, and each is found again (%#)', async (logs, scores) => {
    const folder = await inTurn(logs);
    expect(await folder.scores()).toEqual(scores);
    const before = folder.hashes();
    await inTurn(logs, folder);
    expect(folder.hashes()).toEqual(before);
  });

  test('a re-test finds its tool under a new name, whatever its timeouts and keys', async () => {
    const folder = await inTurn({ high, low });
    folder.replace('data/tools/alder-reasoning_effort-low.yaml', /^name: .*/m, 'name: Alder Low');
    const model_args = { api_key: 'invented-1', default_headers: { x: 'invented-2' }, timeout: 9 };
    await inTurn({ again: effort('CCCI', 'low', { ...LATER, model_args }) }, folder);
    expect(await folder.scores()).toEqual({ alder: 100, 'Alder Low': 75 });
  });

  test('no name or file gives away a key, an address or a home folder', async () => {
    const model_args = {
      gateway: 'https://ann:invented@example.org',
      pass: 'sk-invented-0123456789abc',
      lora: '/home/ann/runs/v2',
    };
    const folder = await inTurn({ a: inspectLog('CC'), b: inspectLog('CI', { model_args }) });
    expect(Object.keys(await folder.scores())[1]).toMatch(
      /^alder \(gateway=#\w{8}, lora=runs\/v2, pass=#\w{8}\)$/,
    );
    expect(folder.allText()).not.toMatch(/sk-invented|ann:|home\/ann/);
  });

  test("two solvers on one task are two tools, but each task's own solver makes none", async () => {
    const folder = new ImportFolder();
    const think = ['think', 'generate'];
    await folder.import('inspect', {
      'a.json': inspectLog('CC', { steps: think }),
      'b.json': inspectLog('II'),
      'c.json': inspectLog('CI', { task: 'sums' }),
      'd.json': inspectLog('CC', { task: 'sums', steps: think }),
      'e.json': inspectLog('CC', { model: 'birch' }),
      'f.json': inspectLog('CI', { model: 'birch', task: 'sums', steps: think }),
    });
    expect(await folder.scores()).toEqual({
      'alder (solver=think+generate)': 100,
      'alder (solver=generate)': 25,
      birch: 75,
    });
  });

  test('--tool says whose the results are', async () => {
    const folder = await inTurn({ high });
    const summary = await folder.import(
      'inspect',
      { 'b.json': effort('CIII', 'low', LATER) },
      { tool: 'alder' },
    );
    expect([summary, await folder.scores()]).toEqual([
      expect.stringContaining('other settings'),
      { alder: 25 },
    ]);
  });

  test.each([
    ['pretrained=alder,revision=main,batch_size=8,trust_remote_code=True', {}, { alder: 50 }],
    ['pretrained=alder,peft=acme/tuned', {}, { alder: 100, 'alder (peft=acme/tuned)': 50 }],
    ['pretrained=alder', { num_fewshot: 5 }, { alder: 100, 'alder (num_fewshot=5)': 50 }],
  ])('lm-eval with %s and %j', async (modelArgs, config, scores) => {
    for (const samples of [true, false]) {
      const folder = new ImportFolder();
      await folder.import('lm-eval', lmEvalRun('10', { pretrained: 'alder' }, { quiz: [1, 1] }, { samples }));
      await folder.import('lm-eval', lmEvalRun('11', modelArgs, { quiz: [1, 0] }, { samples, config }));
      if (samples) expect(await folder.scores()).toEqual(scores);
      else expect((await folder.board()).reported.map(({ value }) => value)).toEqual(Object.values(scores));
    }
  });

  test('a tool whose settings were never recorded is told by its file, if that is at hand', async () => {
    const folder = forgetSetups(await inTurn({ high }));
    const before = folder.hashes();
    await inTurn({ high }, folder);
    expect(folder.hashes()).toEqual(before);
    await inTurn({ low, again: effort('CCCI', 'high', LATER) }, folder);
    expect(await folder.scores()).toEqual({ alder: 75, 'alder (reasoning_effort=low)': 25 });
  });

  test('without that file it takes the first setup that comes, and the import says so', async () => {
    const folder = forgetSetups(await inTurn({ high }));
    const summary = await folder.import('inspect', { 'new/again.json': effort('CCCI', 'high', LATER) });
    expect(summary).toContain('does not say which settings "alder" had');
    await inTurn({ low }, folder);
    expect(await folder.scores()).toEqual({ alder: 75, 'alder (reasoning_effort=low)': 25 });
  });
});

describe('a task includes its arguments', () => {
  const subset = (grades, name, more) =>
    inspectLog(grades, { task_args: { subset: name }, ask: name, ...more });
  const keys = async (folder) => (await folder.load()).tasks.map(({ value }) => value.imported_as);

  test('only the newcomer gets a suffix, and each is found again', async () => {
    const folder = await inTurn({
      a: subset('CC', 'birds'),
      b: subset('CI', 'trees'),
      c: subset('II', 'trees', LATER),
    });
    expect(await keys(folder)).toEqual([
      'riddles/0',
      'riddles/1',
      'riddles (subset=trees)/0',
      'riddles (subset=trees)/1',
    ]);
    expect(await folder.scores()).toEqual({ alder: 50 });
  });

  test('tasks whose arguments were never recorded are told by their prompts', async () => {
    const folder = forgetSetups(await inTurn({ a: subset('CC', 'birds') }));
    await inTurn({ 'new/b': subset('CI', 'trees'), 'new/c': subset('II', 'birds', LATER) }, folder);
    expect([(await keys(folder)).length, await folder.scores()]).toEqual([4, { alder: 25 }]);
  });
});

describe('of two runs on one day, the later counts', () => {
  // By the clock on the wall, the first would be the later.
  const early = inspectLog('II', { created: '2026-03-02T18:00:00+09:00' });
  const late = inspectLog('CI', { created: '2026-03-01T23:30:00.123456-11:00' });

  test.each([
    { early, late },
    { late, early },
  ])('whichever is imported last (%#)', async (logs) => {
    expect(await (await inTurn(logs)).scores()).toEqual({ alder: 50 });
  });

  test.each([
    ['09', '15'],
    ['15', '09'],
  ])('also of reported figures (%s, %s)', async (...hours) => {
    const folder = new ImportFolder();
    for (const hour of hours)
      await folder.import(
        'lm-eval',
        lmEvalRun(hour, 'model=alder', { quiz: [1, Number(hour === '15')] }, { samples: false }),
      );
    expect((await folder.board()).reported).toMatchObject([{ value: 100 }]);
  });

  test('a run that was imported without its time gains it from its file', async () => {
    const folder = forgetSetups(await inTurn({ late }));
    expect(await folder.import('inspect', { 'early.json': early })).toContain('time is not recorded');
    await inTurn({ late }, folder);
    expect(await folder.scores()).toEqual({ alder: 50 });
    expect(await folder.import('inspect', [folder.inbox.root])).toContain('nothing changed');
  });

  test('also within one table', async () => {
    const folder = new ImportFolder();
    await folder.table(
      'tool,task,score,date\na,x,1,2026-03-02T15:00Z\na,x,0,2026-03-02T09:00Z\na,y,0,2026-03-02T09:01Z',
    );
    expect(await folder.scores()).toEqual({ a: 50 });
  });

  test('a run without a time is not taken for the earlier', async () => {
    const folder = await inTurn({ late });
    await folder.table('tool,task,match,date\nalder,riddles/1,1,2026-03-02', {
      column: [{ role: 'score', heading: 'match' }],
    });
    expect(await folder.scores()).toEqual({ alder: 100 });
  });
});

describe('one file cannot unrank everyone', () => {
  const BOARD = 'model,summary,translation,coding\nAlder,1,1,0\nBirch,1,0,0';
  const ranks = async (folder) => (await folder.board()).standings.map(({ rank }) => rank);

  test('misspelt tasks are refused with the nearest ones, unless --add-tasks is given', async () => {
    const folder = new ImportFolder();
    await folder.table(BOARD);
    const before = folder.hashes();
    const misspelt = 'model,sumary,transaltion,codng\nCedar,1,1,1';
    await expect(folder.table(misspelt)).rejects.toThrow(
      /Alder and Birch.*"transaltion" is new. The nearest task is "translation".*--add-tasks/s,
    );
    expect(folder.hashes()).toEqual(before);
    await folder.table(misspelt, { addTasks: true });
    expect(await ranks(folder)).toEqual([null, null, null]);
  });

  test.each(['model,maths,law\nAlder,1,1\nBirch,0,1', 'tool,task,score\nAlder,maths,1'])(
    'new tasks that cost nobody a rank need no flag (%#)',
    async (text) => {
      const folder = new ImportFolder();
      await folder.table(BOARD);
      await folder.table(text);
      expect(await ranks(folder)).toEqual([1, 1]);
    },
  );
});
