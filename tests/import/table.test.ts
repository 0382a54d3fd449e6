import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowsOf, workbookOf } from '../support/workbook.ts';
import { ImportFolder, zipOf } from './import-folder.ts';

const CLEAN = 'tool,task,score\nAlder,a,0.85\nAlder,b,1\nBirch,a,0.5\nBirch,b,0\n';
const RECORDS = [
  ['Alder', 'a', 0.85],
  ['Alder', 'b', true],
  ['Birch', 'a', 0.5],
  ['Birch', 'b', false],
].map(([model, id, score]) => ({ model, id, score }));

const workbook = (rows) => workbookOf(rowsOf(rows));

describe('the same scores come from', () => {
  test.each([
    ['a clean file', 'a.csv', CLEAN],
    [
      'semicolons under a title',
      'a.csv',
      '\uFEFFResults, May;;\r\n\r\n Model ;Test ID;SCORE\r\nAlder;a;0,85\r\n;;\r\nAlder;b;1\r\nBirch;a;0,5\r\nBirch;b;0',
    ],
    [
      'words and percentages',
      'a.csv',
      'tool,task,result\nAlder,a,85%\nAlder,b,TRUE\nBirch,a,50 %\nBirch,b,fail\nBirch,c,N/A',
    ],
    [
      'UTF-16 that really holds a replacement character',
      'a.csv',
      Buffer.from(`\uFEFFResults \uFFFD\n${CLEAN}`, 'utf16le'),
    ],
    ['UTF-16 with tabs', 'a.txt', Buffer.from(`\uFEFF${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    [
      'tools as columns',
      'a.tsv',
      'task\tAlder\tBirch\tMean\na\t.85\t.5\t.675\nb\t1\t0\t.5\nAverage\t.925\t.25\t',
    ],
    ['tasks as columns', 'a.csv', 'Rank,model,a,b\n1,Alder,0.85,1\n2,Birch,0.5,0'],
    ['JSON', 'a.json', { rows: RECORDS }],
    ['JSON Lines', 'a.jsonl', RECORDS.map((row) => JSON.stringify(row)).join('\n')],
    [
      'a workbook',
      'a.xlsx',
      workbook([['Title'], ['Task', 'Alder', 'Birch', 'Date'], ['a', 0.85, 0.5, 46000], ['b', 1, 0, 46000]]),
    ],
  ])('%s', async (_title, name, content) => {
    const folder = new ImportFolder();
    await folder.import('table', { [name]: content });
    expect(await folder.scores()).toEqual({ Alder: 92.5, Birch: 25 });
  });
});

describe('what is ambiguous is refused, until its flag settles it', () => {
  const long = (rows, more = '') => `tool,task,score${more}\n${rows}`;
  test.each([
    [long('A,a,0.5\nA,b,85'), /a.csv:3: The score 85 .* --scale/, { scale: [0, 100] }, 42.75],
    [long('A,a,1\nA,a,0'), /a.csv:3: .*a.csv:2\. .* --repeats/, { repeats: true }, 50],
    [
      long('A,a,1,01/02/2026', ',date'),
      /a.csv:2: .*2026-02-01 or 2026-01-02.* --date-order/,
      { dateOrder: 'dmy' },
      100,
    ],
    [long('A,a,"1,250"'), /a.csv:2: .*1250 or 1.25.* --decimal/, { decimal: 'comma', scale: [0, 5] }, 25],
    [Buffer.from(long('A,a,1\nA,é,0'), 'latin1'), /a.csv:3: .* --encoding/, { encoding: 'windows-1252' }, 50],
    [
      'Maker,task,score\nA,a,1',
      /a.csv:1: .* --column tool=/,
      { column: [{ role: 'tool', heading: 'maker' }] },
      100,
    ],
    [long('A,a,"[1, 0.5]"'), /a.csv:2: .* holds 2 scores.* --criterion/, { criterion: ['x', 'y'] }, 75],
    [',A,B\na,1,0\nb,0,0', /a.csv:1: .* --wide/, { wide: 'tools' }, 50],
  ])('%#', async (text, message, options, score) => {
    const folder = new ImportFolder();
    await expect(folder.table(text)).rejects.toThrow(message);
    expect(folder.hashes()).toEqual({});
    await folder.table(text, options);
    expect((await folder.scores()).A).toBe(score);
  });
});

test.each([
  ['a.csv', 'tool,task,score\nA,a,0,5\nA,b,good', /:2: This row has 4 cells.*\n.*:3: The score "good"/],
  ['a.csv', 'tool,task,score\nA,a,1\n"A,b,1\nA,c,1', /:3: A quote/],
  ['a.csv', 'tool,task,score,date\nA,a,1,2031-01-01', /:2: .* in the future/],
  [
    'a.json',
    '[\n{"tool":"A","task":"a","score":1},\n{"tool":"A","task":"b","score":7}]',
    /a.json:3: The score 7/,
  ],
  ['a.json', '['.repeat(101), /deeper than 100 levels/],
  ['a.xlsx', 'not a zip', /damaged/],
])('%s is refused with its cause (%#)', async (name, content, message) => {
  await expect(new ImportFolder().import('table', { [name]: content })).rejects.toThrow(message);
});

test('a zip is refused by the size that it states, before it is unpacked', async () => {
  const zip = zipOf({ 'xl/workbook.xml': 'x'.repeat(1000) });
  zip.writeUInt32LE(2 ** 31, zip.indexOf('PK\x01\x02') + 24);
  await expect(new ImportFolder().import('table', { 'a.xlsx': zip })).rejects.toThrow(/unpacks to 2048 MiB/);
});

test("Excel's day numbers, and a day above 12 elsewhere in the column, settle dates", async () => {
  const folder = new ImportFolder();
  await folder.table('tool,task,score,date\nA,a,1,45658\nB,a,1,01/02/2026\nC,a,1,13/02/26');
  const { A, B, C } = (await folder.board()).named;
  expect([A, B, C].map(({ tested_on }) => tested_on)).toEqual(['2025-01-01', '2026-02-01', '2026-02-13']);
});

test("raters get pseudonyms, and a model's ratings do not count", async () => {
  const folder = new ImportFolder();
  const rows = 'A,a,Ottoline,human,5\nA,a,Quillon,human,4\nA,a,judge-1,model,1';
  await folder.table(`tool,task,rater,evaluator type,rating\n${rows}`, { scale: [1, 5] });
  expect(await folder.scores()).toEqual({ A: 87.5 });
  expect(folder.allText()).not.toMatch(/Ottoline|Quillon/);
});

test('any names stay as typed and apart, and each score is the mean of its rows', async () => {
  const name = fc.oneof(
    fc.constantFrom('GPT-x', 'gpt-x', 'con', '木', '../a', '__proto__', '<b>', '1.0'),
    fc.stringMatching(/^x[!-~]{0,80}$/),
  );
  const names = fc.uniqueArray(name, { minLength: 1, maxLength: 4 });
  const quarters = fc.array(fc.nat(4), { minLength: 16, maxLength: 16 });
  const holds = async (tools, tasks, values) => {
    const folder = new ImportFolder();
    const rows = tools.flatMap((tool, t) =>
      tasks.map((task, k) => ({ tool, task, score: values[4 * t + k] / 4 })),
    );
    await folder.import('table', { 'a.json': rows });
    const scores = new Map(Object.entries(await folder.scores()));
    expect(scores.size).toBe(tools.length);
    for (const tool of tools) {
      const sum = rows.reduce((total, row) => total + (row.tool === tool ? row.score : 0), 0);
      expect(scores.get(tool)).toBeCloseTo((100 * sum) / tasks.length, 1);
    }
  };
  await fc.assert(fc.asyncProperty(names, names, quarters, holds), { seed: 4, numRuns: 20 });
});
