/** Each reader, past its limits, in a process with little memory. */
import { truncateSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJsonText } from '../../src/core/dataset/read/json-text.ts';
import { parseYamlText } from '../../src/core/dataset/read/yaml-text.ts';
import { checkText } from '../../src/methods/lab/harness/checks/text.ts';
import { ImportFolder, zipOf } from '../import/import-folder.ts';
import { ledgerboard } from '../support/cli.ts';
import { Board, checked } from '../support/dataset.ts';
import { inFullRun } from '../support/extent.ts';
import { rowsOf, workbookOf } from '../support/workbook.ts';

const MIB = 2 ** 20;
const capped = (...args) => ledgerboard(args, {}, ['--max-old-space-size=256']);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');

/** Each file must have a line that names it and gives the reason, and no file more than one. */
function expectRefusals({ exitCode, stderr }, cases) {
  expect([exitCode, stderr.split('\n').at(-1)], stderr.slice(0, 2000)).toEqual([
    1,
    `${cases.length} problems found.`,
  ]);
  for (const [path, , reason] of cases)
    expect(
      stderr.split('\n').find((line) => line.includes(`${path}:`)),
      path,
    ).toMatch(reason);
}

/** A number stands for a file of that many bytes, which takes no room on the disk. */
function put(folder, path, content) {
  folder.write(path, typeof content === 'number' ? '' : content);
  if (typeof content === 'number') truncateSync(folder.path(path), content);
  return folder.path(path);
}

const TITLE = '---\ntitle: A page\n---\n';
const LAUGHS = `a0: &a0 [x, x]\n${times(60, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`)}`;
const MERGES = `a: &a {${times(2000, (n) => `k${n}: 1,`)}}\nb:\n${'- {<<: *a}\n'.repeat(9000)}`;

test("a dataset's files", async () => {
  const data = new Board().run('a', checked([1, 1, 1]));
  const cases = [
    ['data/tools/large.yaml', 17 * MIB, /has 17 MiB, and the limit is 16 MiB/],
    ['data/tools/flow.yaml', '['.repeat(8 * MIB), /deeper than 32/],
    ['data/tools/block.yaml', '- '.repeat(20_000), /deeper than 32/],
    ['data/tools/laughs.yaml', LAUGHS, /aliases written out/],
    ['data/tools/long.yaml', `a: &a ${'x'.repeat(MIB)}\nb: [${'*a,'.repeat(5000)}]`, /aliases written out/],
    ['data/tools/aliases.yaml', `a: &a x\nb: [${'*a,'.repeat(10_001)}]`, /more than 10,000 aliases/],
    ['data/tools/circle.yaml', 'name: &a [*a]', /deeper than 32/],
    ['data/pending/deep.json', '['.repeat(30 * MIB), /deeper than 32/],
    ['content/large.mdx', 'a'.repeat(MIB), /the limit is 256 KiB/],
    ['content/lists.mdx', `${TITLE}${'- '.repeat(50_000)}a`, /mdx:4: .*deeper than 32/],
    ['content/tags.mdx', `${TITLE}${'<b>'.repeat(40)}a${'</b>'.repeat(40)}`, /deeper than 32/],
    ...inFullRun(
      ['data/tools/tokens.yaml', `[${'a,'.repeat(4 * MIB)}]`, /more than 1,000,000 YAML tokens/],
      ['data/tools/merges.yaml', MERGES, /aliases written out/],
      ['data/pending/many.json', `[${'{},'.repeat(11_000_000)}0]`, /more than 20,000,000 values/],
      ['data/pending/large.json', 257 * MIB, /the limit is 256 MiB/],
      ['content/slow.mdx', `${TITLE}{"${'}'.repeat(18_000)}`, /took more than 11 s/],
    ),
  ];
  for (const [path, content] of cases) put(data, path, content);
  expectRefusals(await capped('check', '--root', data.root), cases);
});

/** A zip whose members each say that they unpack to `size`. */
function claiming(size, count = 1) {
  const members = Array.from({ length: count }, (_, index) => [`${index}.xml`, ' '.repeat(MIB)]);
  const zip = zipOf(Object.fromEntries(members));
  for (const { index } of zip.toString('hex').matchAll(/504b0102/g)) zip.writeUInt32LE(size, index / 2 + 24);
  return zip;
}

/** The end of a Zip64 archive, which says that it has so many members. */
function crowded(count) {
  const zip = Buffer.alloc(56 + 20 + 22);
  zip.write('PK\x06\x06', 0);
  zip.writeUInt32LE(count, 32);
  zip.write('PK\x06\x07', 56);
  zip.write('PK\x05\x06', 76);
  return zip.fill(0xff, 84, 96);
}

const ENTITIES = `<!DOCTYPE a [<!ENTITY e0 "x">${times(30, (n) => `<!ENTITY e${n + 1} "&e${n};&e${n};">`)}]>`;
const cell = (address) => `<row r="${address.replace(/\D+/, '')}"><c r="${address}"><v>1</v></c></row>`;

test.each(
  Object.entries({
    table: [
      ['large.csv', 257 * MIB, /the limit is 256 MiB/],
      ['rows.csv', '\n'.repeat(3_000_000), /the limit is 2,000,000 rows/],
      ['deep.json', '['.repeat(30 * MIB), /deeper than 100/],
      ['rows.jsonl', '\n'.repeat(30 * MIB), /more than 2,000,000 lines/],
      ['bomb.xlsx', claiming(2000 * MIB), /unpacks to 2000 MiB/],
      ['member.xlsx', claiming(257 * MIB), /unpacks to 257 MiB, .* 256 MiB for one member/],
      ['liar.xlsx', claiming(100), /damaged/],
      ['corner.xlsx', workbookOf(cell('XFD1048576')), /Up to XFD1048576 .* more than 20,000,000 cells/],
      ['low.xlsx', workbookOf('<row r="2000000000"/>'), /10,000,000 rows/],
      ['deep.xlsx', workbookOf('<a>'.repeat(MIB)), /deeper than 100/],
      ['crowd.xlsx', crowded(200_001), /more than 200,000 members/],
      ...inFullRun(
        ['wide.csv', `tool,task,score\n${','.repeat(30 * MIB)}`, /csv:2: .*more than 20,000 columns/],
        [
          'cells.csv',
          `tool,task,score\n${`${','.repeat(15_000)}\n`.repeat(1400)}`,
          /more than 20,000,000 cells/,
        ],
        ['sparse.jsonl', times(19_000, (n) => `{"k${n}": 1}\n`), /more than 20,000,000 cells/],
      ),
    ],
    inspect: [
      ['member.eval', claiming(257 * MIB), /unpacks to 257 MiB, .* 256 MiB for one member/],
      ['sum.eval', claiming(205 * MIB, 5), /unpacks to 1025 MiB, .* 1024 MiB in all/],
      ['crowd.eval', crowded(200_001), /more than 200,000 members/],
      // At the limit it is read, and found to have none of its members.
      ['full.eval', crowded(200_000), /damaged/],
    ],
    junit: [
      ['deep.xml', '<testsuite>'.repeat(MIB), /deeper than 100/],
      [
        'cases.xml',
        `<testsuite>${'\n<testcase/>'.repeat(2_000_001)}`,
        /xml:2000002: .*more than 2,000,000 cases/,
      ],
      ['laughs.xml', `${ENTITIES}<testsuite name="&e30;"/>`, /undefined entity/],
    ],
  }),
)('files to import as %s', async (format, cases) => {
  const dataset = new ImportFolder();
  const paths = cases.map(([path, content]) => put(dataset.inbox, path, content));
  expectRefusals(await capped('import', format, ...paths, '--job', 'job', '--root', dataset.root), cases);
  expect(dataset.hashes()).toEqual({});
});

test('a workbook that is formatted to its last cell is within the limits', async () => {
  const rows = `${rowsOf([
    ['tool', 'task', 'score'],
    ['Alder', 'a', 0.5],
  ])}<row r="1048576"><c r="XFD1048576"/></row>`;
  const dataset = new ImportFolder();
  await dataset.import('table', { 'a.xlsx': workbookOf(rows) });
  expect(await dataset.scores()).toEqual({ Alder: 50 });
});

test.each([{ json: true }, { json_schema: { items: { $ref: '#' } } }])(
  'an output may be nested 1,000 levels deep, and a deeper one scores 0 on %j',
  (check) => {
    const nested = (depth) => checkText(check, '['.repeat(depth) + ']'.repeat(depth), () => '');
    const past = { value: 0, note: 'The output is past the limits on JSON.' };
    expect([1000, 1001, MIB].map(nested)).toEqual([{ value: 1 }, past, past]);
  },
);

test('a key that stands twice is refused at its second line, however it is spelt', () => {
  expect(parseJsonText('{"a": [{"b": 1,\n"c": {"b": 2},\n"\\u0062": 3}]}', 9)).toEqual({
    line: 3,
    message: 'The key "b" stands twice in one object. Keep one.',
  });
  expect(parseYamlText('a:\n  b: 1\n  c: {b: 2}\n  "b": 3')).toMatchObject({
    line: 4,
    message: expect.stringContaining('stands twice'),
  });
  expect(parseYamlText('a: &a {b: 1}\nc: {<<: *a, b: 2}').value).toEqual({ a: { b: 1 }, c: { b: 2 } });
});

test('any other JSON is read as JSON.parse reads it', () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'"\\:{}[],a') });
  const texts = fc.oneof(
    fc.json(),
    fc.dictionary(tricky, fc.array(tricky)).map((value) => JSON.stringify(value)),
  );
  fc.assert(
    fc.property(texts, (text) => void expect(parseJsonText(text, 100)).toEqual({ value: JSON.parse(text) })),
    { seed: 1, numRuns: 500 },
  );
});
