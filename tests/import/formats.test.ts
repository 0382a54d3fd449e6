import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REPOSITORY } from '../support/cli.ts';
import { jsonLines } from '../support/folder.ts';
import { ImportFolder, zipOf } from './import-folder.ts';

/** Written by promptfoo itself: two providers, two prompts, three tests, --repeat 2. */
const PROMPTFOO = `${REPOSITORY}tests/fixtures/promptfoo-0.126.json`;

test("promptfoo: each prompt has promptfoo's own pass rate, and no key comes along", async () => {
  const folder = new ImportFolder();
  await folder.import('promptfoo', [PROMPTFOO], { today: '2099-01-01' });
  const scores = await folder.scores();
  for (const { provider, label, metrics } of JSON.parse(readFileSync(PROMPTFOO, 'utf8')).results.prompts)
    expect(scores[`${provider} · ${label}`]).toBeCloseTo((100 * metrics.testPassCount) / 6, 1);
  expect(folder.allText().match(/"outcome":"failed"/g)).toHaveLength(4);
  expect(folder.allText()).not.toContain('sk-invented');
});

/** A Zstandard frame that holds one raw block. */
function zstandardZip(members) {
  const frame = (text) => {
    const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x20, 0, 0, 0]);
    head.writeUIntLE((text.length << 3) | 1, 6, 3);
    return [Buffer.concat([head, Buffer.from(text)]), { level: 0 }];
  };
  const zip = zipOf(Object.fromEntries(Object.entries(members).map(([name, text]) => [name, frame(text)])));
  for (let at = zip.indexOf('PK\x01\x02'); at !== -1; at = zip.indexOf('PK\x01\x02', at + 1)) {
    zip.writeUInt16LE(93, at + 10);
    zip.writeUInt32LE(zip.readUInt32LE(at + 24) - 9, at + 24);
  }
  return zip;
}

test.each([zipOf, zstandardZip])(
  'inspect: epochs are repetitions, and NaN is no score (%#)',
  async (pack) => {
    const sample = (id, epoch, value) => [
      `samples/${id}_epoch_${epoch}.json`,
      `{"id":${id},"epoch":${epoch},"input":"NaN","scores":{"match":{"value":${value}}}}`,
    ];
    const log = pack({
      'header.json': JSON.stringify({ status: 'success', eval: { task: 'sums', model: 'alder' } }),
      ...Object.fromEntries([
        sample(1, 1, '"C"'),
        sample(1, 2, '"P"'),
        sample(2, 1, '"I"'),
        sample(2, 2, 'NaN'),
      ]),
    });
    const folder = new ImportFolder();
    await folder.import('inspect', { 'a.eval': log });
    expect(await folder.scores()).toEqual({ alder: 37.5 });
  },
);

test.each([
  [4, 75, []],
  [5, null, [75]],
])('lm-eval: 4 samples of %i score %s', async (effective, score, reported) => {
  const stamp = '2026-01-02T03-04-05.678';
  const folder = new ImportFolder();
  const [results] = folder.put({
    [`results_${stamp}.json`]: {
      results: { sums: { 'acc,none': 0.75, 'acc_stderr,none': 0.2, 'perplexity,none': 9 } },
      'n-samples': { sums: { effective } },
      config: { model_args: 'pretrained=alder,api_key=sk-invented' },
    },
    [`samples_sums_${stamp}.jsonl`]: jsonLines(
      [1, 1, 0, 1].map((acc, doc_id) => ({ doc_id, acc, filter: 'none' })),
    ),
  });
  await folder.import('lm-eval', [results]);
  const board = await folder.board();
  expect([board.named.alder.score, board.reported.map(({ value }) => value)]).toEqual([score, reported]);
  expect(folder.allText()).not.toContain('sk-invented');
});

test('lm-eval: a total that is no number is left out, and the import says so', async () => {
  const results = { model_name: 'alder', results: { sums: { 'acc,none': 0.5, 'f1,none': 'N/A' } } };
  expect(await new ImportFolder().import('lm-eval', { 'results.json': results })).toContain(
    'Left out "f1,none"',
  );
});

test('junit: a skipped case is missing, an error fails, and namesakes each count', async () => {
  const cases =
    '<testcase name="a"/><testcase name="a"><failure/></testcase><testcase name="b"><error/></testcase><testcase name="c"/><testcase name="d" status="notrun"/>';
  const folder = new ImportFolder();
  await folder.import('junit', { 'alder.xml': `<testsuite tests="99">${cases}</testsuite>` });
  expect((await folder.board()).named.alder).toMatchObject({ score: 50, missing_tasks: ['job.d'] });
});

test.each([
  ['1.234', 1234],
  ['1,234.5', 1_234_500],
  ['0,25', 250],
  ['1,234', null],
  ['1e999', null],
])('junit: the time %s is %s ms', async (time, milliseconds) => {
  const folder = new ImportFolder();
  await folder.import('junit', { 'alder.xml': `<testsuite><testcase name="a" time="${time}"/></testsuite>` });
  const [{ results }] = (await folder.load()).runs;
  expect(results[0].value.metrics?.latency_ms ?? null).toBe(milliseconds);
});

test('a figure too large to hold is refused at its place', async () => {
  await expect(
    new ImportFolder().import('junit', {
      'a.xml': '<testsuite>\n<testcase name="a" time="1e300"/></testsuite>',
    }),
  ).rejects.toThrow('a.xml:2: The latency_ms here is too large');
  await expect(new ImportFolder().table('tool,task,score\na,t,1e999')).rejects.toThrow(
    'a.csv:2: The score "1e999" is not a number',
  );
});

test('a tool is never named by a blank, or by what an entry lacks', async () => {
  const results = { model_name: ' ', results: { sums: { 'acc,none': 0.5 } } };
  await expect(new ImportFolder().import('lm-eval', { 'results.json': results })).rejects.toThrow(
    'names no model',
  );
  const report = { 'a.xml': '<testsuite><testcase name="a"/></testsuite>' };
  await expect(new ImportFolder().import('junit', report, { tool: ' ' })).rejects.toThrow('name is blank');
  const twins = [20, 30].map((resolved) => ({ name: 'Birch', resolved }));
  await expect(
    new ImportFolder().import('swebench', { 'a.json': { leaderboards: [{ name: 'All', results: twins }] } }),
  ).rejects.toThrow('Another entry is named "Birch" too');
});

test('swebench: a report scores empty patches, errors and absent predictions as unresolved', async () => {
  const report = {
    total_instances: 5,
    resolved_ids: ['a'],
    unresolved_ids: ['b'],
    empty_patch_ids: ['c'],
    error_ids: ['d'],
    incomplete_ids: ['e'],
  };
  const folder = new ImportFolder();
  expect(await folder.import('swebench', { 'm.run.json': report }, { tool: 'Alder' })).toContain(
    'no prediction for 1',
  );
  expect(await folder.scores()).toEqual({ Alder: 20 });
});

test.each([
  [51, 1],
  [51.1, null],
])('swebench: a total of %d over rows of 50 has the rank %s', async (resolved, rank) => {
  const entry = {
    name: 'Alder',
    resolved,
    per_instance_details: { a: { resolved: true }, b: { resolved: false } },
  };
  const folder = new ImportFolder();
  await folder.import('swebench', { 'l.json': { leaderboards: [{ name: 'x', results: [entry] }] } });
  expect((await folder.board()).named.Alder).toMatchObject({
    score: 50,
    rank,
    stated_total: { stated: resolved },
  });
});

test.each([
  ['standard', 1, 75],
  ['plain', 2, 62.5],
])('transcripts: only spoken words are compared (%s)', async (normalize, errors, score) => {
  const folder = new ImportFolder();
  folder.put({
    'truth/a.txt': 'We open at 9',
    'truth/b.nlp': 'token|speaker\r\ngood|1\r\nday|1',
    'alder/a.vtt':
      'WEBVTT\n\nNOTE no words\n\ncue-1\n00:01.000 --> 00:01.000\n<v Ann>We <i>open,</i>\n\n00:02.000 --> 00:03.000\nat\n9',
    'alder/b.srt': '1\n00:00:01,000 --> 00:00:02,000\nGood\n\n2\n00:00:02,000 --> 00:00:03,000\nway\n',
  });
  await folder.import('transcripts', [folder.inbox.path('alder')], {
    reference: folder.inbox.path('truth'),
    normalize,
  });
  expect((await folder.board()).named.alder).toMatchObject({
    score,
    word_errors: { errors, words: 6, normalization: [normalize] },
  });
});
