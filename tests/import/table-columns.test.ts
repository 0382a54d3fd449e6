import { describe, expect, test } from 'vitest';
import { rowsOf, workbookOf } from '../support/workbook.ts';
import { ImportFolder } from './import-folder.ts';

const PERCENT = { scale: [0, 100] };
const roles = (...choices) => ({
  column: choices.map((choice) => ({ role: choice.split('=')[0], heading: choice.split('=')[1] })),
});
/** Alder's three tasks have a mean of 70, and Birch's of 50. */
const beside = (heading, alder, birch) =>
  `model,${heading},riddles,sums,rhymes\nAlder,${alder},90,90,30\nBirch,${birch},40,40,70`;

describe('a column that is no task', () => {
  test.each([
    ['Overall Acc', 70, 50],
    ['Average ⬆️', 70, 50],
    ['Durchschnitt', 70, 50],
    ['平均', 70, 50],
    ['Total (of 300)', 210, 150],
    ['#Params (B)', 3, 70],
    ['contextLength', 8, 32],
    ['Price per 1M tokens', 3, 15],
    ['Std. error', 1.2, 1.4],
    ['Open weights', 'yes', 'no'],
    ['verified', 1, 0],
    ['temperature', 0.7, 0.7],
  ])('%s is left out', async (heading, alder, birch) => {
    const folder = new ImportFolder();
    const summary = await folder.table(beside(heading, alder, birch), PERCENT);
    expect(summary).toContain('are read as tasks: "riddles", "sums" and "rhymes".');
    expect(summary).toContain(heading);
    expect((await folder.board()).standings).toMatchObject([
      { score: 70, stated_total: null },
      { score: 50, stated_total: null },
    ]);
  });

  test.each([
    ['Hosting cost', 10, 20],
    ['num_timeouts', 5, 2],
    ['Reasoning average', 90, 40],
    ['Tool use', 'TRUE', 'FALSE'],
    ['Distilled', 1, 0],
    ['Arena', 1310, 1250],
    ['Calls WER', 8, 12],
    ['memory', 10, 10],
    ['Layers', 32, 80],
    ['Sum', 210, 150],
    ['macro', 70, 50],
    ['Storage bits', 4, 8],
    ['Active', 3, 12],
    ['Δ vs base', 3, 5],
  ])('%s is asked about, even under --wide tasks', async (heading, alder, birch) => {
    const folder = new ImportFolder();
    const [text, options] = [beside(heading, alder, birch), { ...PERCENT, wide: 'tasks' }];
    await expect(folder.table(text, options)).rejects.toThrow(`The column "${heading}" may be no task`);
    await folder.table(text, { ...options, ...roles(`ignore=${heading}`) });
    expect(await folder.scores()).toEqual({ Alder: 70, Birch: 50 });
  });

  test('is found by its arithmetic, under any heading', async () => {
    const rows = [10, 20, 30].map((a) => `T${a},${a},${a + 10},${a + 5}`);
    await expect(
      new ImportFolder().table(`model,a,b,Keskiarvo\n${rows.join('\n')}`, PERCENT),
    ).rejects.toThrow(/"Keskiarvo" may be no task: it seems to be a total/);
  });

  test('is not taken for a tool either', async () => {
    const folder = new ImportFolder();
    await folder.table('task,Length (tokens),Alder,Birch\na,1,1,0\nb,1,1,1');
    expect(await folder.scores()).toEqual({ Alder: 100, Birch: 50 });
  });

  test('counts where a flag says so', async () => {
    const folder = new ImportFolder();
    await folder.table(beside('memory', 10, 10), { ...PERCENT, ...roles('include=memory') });
    expect(await folder.scores()).toEqual({ Alder: 55, Birch: 40 });
  });
});

test.each(['date_understanding', 'price_extraction', 'long_context', 'test', 'number_theory'])(
  '%s is a task',
  async (heading) => {
    const folder = new ImportFolder();
    await folder.table(beside(heading, 10.4, 10.4), PERCENT);
    expect(await folder.scores()).toEqual({ Alder: 55.1, Birch: 40.1 });
  },
);

describe("a table's own total", () => {
  test.each([
    ['a column', 'model,a,b,Average\nAlder,0.9,0.5,0.85\nBirch,0.5,0.5,0.5'],
    ['a row', 'task,Alder,Birch\na,0.9,0.5\nb,0.5,0.5\nMean,85%,50%'],
    ['a sum', 'task,Alder,Birch\na,0.9,0.5\nb,0.5,0.5\nTotal,1.7,1'],
    ['a percentage', 'model,a,b,Overall\nAlder,0.9,0.5,85\nBirch,0.5,0.5,50'],
    [
      'a long table',
      'model,task,score\nAlder,a,0.9\nAlder,b,0.5\nAlder,Overall,0.85\nBirch,a,0.5\nBirch,b,0.5\nBirch,Overall,0.5',
    ],
  ])('in %s disputes the tool whose scores it does not fit', async (_, text) => {
    const folder = new ImportFolder();
    expect(await folder.table(text)).toMatch(/differs from .* in 1 of 2 cases: "Alder"/);
    expect((await folder.board()).named).toMatchObject({
      Alder: { score: 70, rank: null, stated_total: { stated: 85, from_rows: 70, disputed: true } },
      Birch: { score: 50, rank: 1, stated_total: null },
    });
  });

  test.each([
    ['rounded', 'model,a,b,c,Mean\nAlder,1,1,0.5,0.8', /agrees with the mean/],
    ['of the tools', 'model,a,b\nAlder,1,1\nBirch,0,1\nMean,0.9,1', /"a" \(0.9 against 0.5\)/],
    ['of a part', 'task,Alder,Birch\na,1,0\nSubtotal,1,0\nb,0,1\nc,1,1\nSubtotal,1,2', /agrees with the sum/],
    ['short of a score', 'model,a,b,c,Mean\nAlder,1,0.5,,0.5\nBirch,1,1,1,1', /counts a missing score/],
    ['of totals', 'model,f1,recall,Mean\nAlder,0.5,0.7,0.9', /0.9 against 0.6/],
    [
      'of ratings',
      'tool,task,rater,score\nAlder,a,Ann,1\nAlder,b,Ann,0\nAlder,Mean,Ann,0.9',
      /0.9 against 0.5/,
    ],
  ])('that is %s is compared, and disputes nobody', async (_, text, verdict) => {
    const folder = new ImportFolder();
    expect(await folder.table(text)).toMatch(verdict);
    expect((await folder.board()).named.Alder.stated_total ?? null).toBeNull();
  });
});

test.each([
  ['model,accuracy,total_cost\nAlder,0.5,3', roles('cost=total_cost'), 'the column "total_cost"'],
  ['model,judge,accuracy\nAlder,Ann,0.5', {}, 'the column "judge"'],
  ['model,prompt,a,b\nAlder,Be brief,1,0', { wide: 'tasks' }, 'the column "prompt"'],
  ['model,task,score\nAlder,a,1', { sheet: 'Results' }, '--sheet had no effect'],
  ['model,task,score\nAlder,a,1', { judge: 'human' }, '--judge had no effect'],
  ['model,task,score\nAlder,a,1', { keepTotals: true }, '--keep-totals had no effect'],
  ['model,task,score\nAlder,a,1', { dateOrder: 'dmy' }, '--date-order had no effect'],
  ['model,task,metric,score\nAlder,a,f1,1', { criterion: ['tone'] }, '--criterion had no effect'],
])('what %j cannot use is named (%#)', async (text, options, words) => {
  expect(await new ImportFolder().table(text, options)).toContain(words);
});

test('keys beside the rows of a JSON table are named', async () => {
  const file = { rows: [{ model: 'Alder', task: 'a', score: 1 }], seed: 4 };
  expect(await new ImportFolder().import('table', { 'a.json': file })).toContain('Left out the key "seed"');
});

test.each([
  ['a.csv', ',accuracy\nAlder,0.5'],
  ['a.csv', 'Unnamed: 0,accuracy,f1\nAlder,0.5,0.5'],
  ['a.json', { Alder: { accuracy: 0.5 } }],
])('names need no heading in %s (%#)', async (name, content) => {
  const folder = new ImportFolder();
  await folder.import('table', { [name]: content });
  expect((await folder.board()).reported[0]).toMatchObject({ tool: 'alder', value: 50 });
});

test.each([
  [
    'rows, under a title and over a remark',
    [
      ['Results'],
      ['model', 'task', 'score'],
      ['Alder', 'a', 1],
      ['', 'b', 0.5],
      ['Birch', 'a', 0],
      ['', 'b', ''],
      ['See the notes'],
    ],
    ['A1:C1', 'A3:A4', 'A5:A6', 'C5:C6', 'A7:C7'],
  ],
  [
    'columns',
    [
      ['model', 'a', 'b'],
      ['Alder', 1, 0.5],
      ['Birch', 0, ''],
    ],
    ['B3:C3'],
  ],
  [
    'a header of two rows',
    [
      ['model', 'Sums', '', 'Mean'],
      ['', 'a', 'b', ''],
      ['Alder', 1, 0.5, 0.75],
      ['Birch', 0, 0, 0],
    ],
    ['A1:A2', 'B1:C1', 'D1:D2'],
  ],
  [
    'groups whose headings repeat',
    [
      ['model', 'Sums', '', 'Rhymes', ''],
      ['', 'a', 'b', 'a', 'b'],
      ['Alder', 1, 1, 1, 0],
      ['Birch', 0, 0, 0, 0],
    ],
    ['A1:A2', 'B1:C1', 'D1:E1'],
  ],
])('a merged cell holds across %s', async (_, rows, merged) => {
  const folder = new ImportFolder();
  await folder.import('table', { 'a.xlsx': workbookOf(rowsOf(rows), merged) });
  expect((await folder.board()).named).toMatchObject({
    Alder: { score: 75, missing_tasks: [] },
    Birch: { score: 0, missing_tasks: [] },
  });
});

test.each([
  ['2026-05-01T21:00:00Z', '2026-05-01T22:00:00+02:00'],
  ['2026-05-01 10:00', '2026-05-01 9:00'],
  ['13/05/2026 1:05 PM', '13/05/2026 11:05 AM'],
  ['46143.75', '46143.25'],
  ['1777660000', '1777650000'],
])('of two runs of one day, that of %s counts and not that of %s', async (later, earlier) => {
  const folder = new ImportFolder();
  await folder.table(`model,task,score,date\nAlder,a,1,${later}`);
  await folder.table(`model,task,score,date\nAlder,a,0,${earlier}`);
  expect(await folder.scores()).toEqual({ Alder: 100 });
});

test.each([
  'model,date,time,a,b\nAlder,2026-05-01,18:00,1,1\nAlder,2026-05-01,9:30,0,0',
  'model,time,a,b\nAlder,2026-05-01 18:00,1,1\nAlder,2026-05-01 09:30,0,0',
])('the time of day may have a column of its own (%#)', async (text) => {
  const folder = new ImportFolder();
  await folder.table(text);
  expect(await folder.scores()).toEqual({ Alder: 100 });
});

describe('a rater', () => {
  const rated = (...names) =>
    `tool,task,annotator,score\n${names.map((name, index) => `Alder,a,${name},${1 - index}`).join('\n')}`;

  test.each(['fern_eval_gpt4', 'Claude', 'o3-mini', 'org/fern-70b', 'LLM judge', 'Alder'])(
    'named %s is not taken for a person unasked',
    async (name) => {
      const folder = new ImportFolder();
      await expect(folder.table(rated(name))).rejects.toThrow(/--judge model .* --judge human/);
      expect(folder.hashes()).toEqual({});
    },
  );

  test.each(['Aisha', 'rater1', 'Philippa Botham', 'A3F9X2B', 'judge 2'])('named %s is', async (name) => {
    expect(await new ImportFolder().table(rated(name))).toContain('1 human rater');
  });

  test('is asked about by the name of its file, or by a column beside its number', async () => {
    const files = { 'ann.csv': 'tool,task,score\nAlder,a,1', 'gpt-x.csv': 'tool,task,score\nAlder,a,0' };
    await expect(new ImportFolder().import('table', files, { raterPerFile: true })).rejects.toThrow(
      '"gpt-x"',
    );
    await expect(
      new ImportFolder().table('tool,task,rater,judge model,score\nAlder,a,r1,fern,1'),
    ).rejects.toThrow('"r1"');
  });

  test('may be the one model among people', async () => {
    const folder = new ImportFolder();
    const [path] = folder.put({ 'a.csv': rated('Ottoline', 'gpt-x') });
    const call = ['import', 'table', path, '--job', 'job'];
    expect(await folder.cli(...call)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('--model-rater gpt-x'),
    });
    expect((await folder.cli(...call, '--model-rater', 'gpt-x')).stdout).toContain('1 human rater');
    expect(await folder.scores()).toEqual({ Alder: 100 });
    expect(folder.allText()).toContain('"rater":"gpt-x","evaluator_type":"llm_judge"');
    expect(folder.allText()).not.toContain('Ottoline');
  });
});

describe('two rows with one name', () => {
  const names = async (folder) => Object.keys((await folder.board()).named).sort();

  test.each([
    ['totals', 'model,edit_format,score,date\nAlder,diff,0.1,2026-01-01\nAlder,whole,0.2,2026-01-02'],
    ['tasks as columns', 'model,Reasoning effort,a,b\nAlder,diff,1,1\nAlder,whole,1,1'],
    ['a long table', 'model,revision,task,score,date\nAlder,diff,a,1,2026-01-01\nAlder,whole,a,0,2026-01-02'],
    ['an agent beside the model', 'model,agent,task,score\nAlder,diff,a,1\nAlder,whole,a,0'],
  ])('are two tools if their settings differ, in %s', async (_, text) => {
    const folder = new ImportFolder();
    await folder.table(text);
    expect(await names(folder)).toEqual([
      expect.stringMatching(/^Alder.*diff/),
      expect.stringMatching(/^Alder.*whole/),
    ]);
    expect(await folder.table(text)).toContain('nothing changed');
  });

  test.each([
    ['shots that go with the task', 'model,task,shots,score\nAlder,a,5,1\nAlder,b,0,0'],
    ["a judge's remarks", 'model,task,reasoning,score\nAlder,a,Right,1\nAlder,b,Wrong,0'],
  ])('are one tool beside %s', async (_, text) => {
    const folder = new ImportFolder();
    await folder.table(text);
    expect(await folder.scores()).toEqual({ Alder: 50 });
  });

  test('are refused if they differ in a column that may be a setting', async () => {
    const folder = new ImportFolder();
    const text = 'model,mode,score,date\nAlder,fast,0.1,2026-01-01\nAlder,slow,0.2,2026-01-02';
    await expect(folder.table(text)).rejects.toThrow(/a.csv:3: .*a.csv:2, .*--column setting=mode/);
    await folder.table(text, roles('setting=mode'));
    expect((await folder.board()).reported).toHaveLength(2);
  });

  test('are said to be a re-test otherwise, in one file or in two', async () => {
    const folder = new ImportFolder();
    const text = 'model,score,date\nAlder,0.1,2026-01-01 15:00\nAlder,0.2,2026-01-01 09:00';
    expect(await folder.table(text)).toMatch(/taken as one tool.*"Alder"/);
    expect((await folder.board()).reported).toMatchObject([{ value: 10 }]);
    expect(await folder.table('model,score\nAlder,0.3')).toContain('only the newest is shown: alder');
  });
});

test('among passes and fails, a heading like a size or a date is a task', async () => {
  const folder = new ImportFolder();
  await folder.table('model,two_sum,max_length,parse_date,fizz\nAlder,1,1,0,1\nBirch,0,1,0,0');
  expect(await folder.scores()).toEqual({ Alder: 75, Birch: 25 });
});

test('a trait in 0 and 1 among shares is asked about', async () => {
  await expect(
    new ImportFolder().table('model,vision,sums,rhymes\nAlder,1,0.8,0.7\nBirch,0,0.5,0.6'),
  ).rejects.toThrow('"vision" may be no task: it seems to be a flag');
});

test('a task in a second language is no re-test', async () => {
  const folder = new ImportFolder();
  const text = 'model,task,lang,date,score\nAlder,a,en,2026-01-01,1\nAlder,a,de,2026-01-02,0';
  await expect(folder.table(text)).rejects.toThrow('--column task=task --column task=lang');
  await folder.table(text, roles('task=task', 'task=lang'));
  expect(await folder.scores()).toEqual({ Alder: 50 });
});

test.each(['4o-mini', 'fern-pro', 'Fern 3.5'])('the rater %s is not taken for a person', async (name) => {
  await expect(new ImportFolder().table(`model,task,judge,score\nAlder,a,${name},1`)).rejects.toThrow(
    'may be a model',
  );
});

test('a limit on tokens is a setting, and a temperature of 0.0 is one of 0', async () => {
  const folder = new ImportFolder();
  const header = 'model,task,temperature,max_tokens,date,score';
  await folder.table(`${header}\nAlder,a,0,100,2026-01-01,0`);
  await folder.table(`${header}\nAlder,a,0.0,100,2026-01-02,1\nAlder,a,0.0,4000,2026-01-03,0`);
  expect(await folder.scores()).toEqual({ Alder: 100, 'Alder (max_tokens=4000)': 0 });
});
