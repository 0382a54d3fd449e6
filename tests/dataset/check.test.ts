import { renameSync, symlinkSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { readingsOfDay } from '../../src/base/day.ts';
import { fileKindsOf, jsonSchemaText } from '../../src/core/dataset/schema/json-schemas.ts';
import { loadEngines } from '../../src/core/method.ts';
import { METHODS } from '../../src/methods/index.ts';
import { Folder } from '../support/folder.ts';

const ID = '2026-11-26-fir';
const RUN = `data/test_runs/${ID}`;
const RESULTS = `${RUN}/results.jsonl`;
const RATINGS = `${RUN}/ratings/round-1.jsonl`;
const METHOD = 'lab/methodologies/sample-1.0.yaml';
const TASKS = 'lab/benchmarks/transcription.yaml';
const ALDER = 'data/tools/alder.yaml';
const FACTS = 'data/facts/alder.yaml';
const SNAPSHOT = 'data/monitor/snapshots/alder-privacy/2026-11-21.txt';

const edit = (path, from, to) => (data) => data.replace(path, from, to);
const forge = (path, from, to) => (data) => data.replace(path, from, to).reseal(ID);
const add = (path, content) => (data) => data.write(path, content);
const check = (value) => forge(RESULTS, /"word_accuracy": [\d.]+/, `"word_accuracy": ${value}`);

describe('one mistake is one error, with its place, its value and what to do', () => {
  it.each([
    ...['"NaN"', 'null', '-0.1', '85'].map((value) => [
      `a check of ${value}`,
      check(value),
      `${RESULTS}:1`,
      `is ${value}, but must be a number from 0 to 1`,
    ]),
    ['an unquoted version', edit(METHOD, "'1.0'", '0.10'), `${METHOD}:2`, 'Quote it: "0.10"'],
    [
      'a misspelt field',
      edit(ALDER, 'url:', 'ulr:'),
      `${ALDER}:2`,
      'Unknown field "ulr". Did you mean "url"?',
    ],
    ['a missing field', edit(ALDER, 'name: Alder\n', ''), `${ALDER}:1`, 'name is missing'],
    ['a no-break space', edit(ALDER, 'url: ', 'url:\u00A0'), `${ALDER}:2`, 'no-break space'],
    ['an empty file', (data) => data.write(ALDER, ''), `${ALDER}:1`, 'This is empty'],
    ['a repeated field', edit(ALDER, 'url:', 'name: Twice\nurl:'), `${ALDER}:2`, '"name" stands twice'],
    [
      'an address that is not http(s)',
      edit(ALDER, 'https://alder.example', 'javascript:alert(1)'),
      `${ALDER}:2`,
      '"javascript:alert(1)"',
    ],
    ['broken YAML', edit(ALDER, 'Alder', 'Alder: the best: ever'), `${ALDER}:1`, 'not valid YAML'],
    ['broken JSON', forge(RESULTS, '"ok"', 'ok'), `${RESULTS}:1`, 'not valid JSON'],
    [
      'UTF-16',
      (data) => data.write(ALDER, Buffer.from(`\ufeff${data.read(ALDER)}`, 'utf16le')),
      `${ALDER}:1`,
      'UTF-8',
    ],
    [
      'an unknown category',
      edit(ALDER, 'transcription', 'transcripton'),
      `${ALDER}:3`,
      'Did you mean "transcription"?',
    ],
    [
      'an unknown job',
      edit(TASKS, 'notes.meeting', 'notes.meting'),
      `${TASKS}:3`,
      'Did you mean "notes.meeting"?',
    ],
    [
      'an unknown dimension',
      edit(TASKS, 'readability: quality', 'readability: qualty'),
      `${TASKS}:6`,
      'Did you mean "quality"?',
    ],
    [
      'an unknown tool',
      edit(`${RUN}/manifest.json`, '"fir"', '"fur"'),
      `${RUN}/manifest.json:3`,
      'Unknown tool "fur"',
    ],
    ['an unknown task', forge(RESULTS, 'B-0', 'X-0'), `${RESULTS}:2`, 'Unknown task "X-0'],
    [
      'an unknown check',
      forge(RESULTS, 'word_accuracy', 'word_acuracy'),
      `${RESULTS}:1`,
      'Did you mean "word_accuracy"?',
    ],
    ['a repetition twice', forge(RESULTS, /^.*\n/, '$&$&'), `${RESULTS}:2`, 'on line 1 too'],
    ['a negative cost', forge(RESULTS, '"cost_usd": ', '"cost_usd": -'), `${RESULTS}:1`, '0 or more'],
    [
      'a rating of no result',
      forge(RATINGS, '"repetition": 1', '"repetition": 7'),
      `${RATINGS}:1`,
      'no repetition 7',
    ],
    ['a rating of 0', forge(RATINGS, /"score": \d+/, '"score": 0'), `${RATINGS}:1`, 'from 1 to 10'],
    ['a rating of 11', forge(RATINGS, /"score": \d+/, '"score": 11'), `${RATINGS}:1`, 'is 11'],
    ['a negative weight', edit(METHOD, 'speed: -3', 'speed: -11'), `${METHOD}:61`, 'weight of speed -1'],
    [
      'anchor steps out of order',
      edit(METHOD, 'below: 2500', 'below: 500'),
      `${METHOD}:37`,
      'can never hold',
    ],
    [
      'a day that does not exist',
      edit(FACTS, 'date: 2026-11-21', 'date: 2026-02-30'),
      `${FACTS}:2`,
      '"2026-02-30"',
    ],
    [
      'an ambiguous day',
      edit(FACTS, 'date: 2026-11-21', 'date: 01/02/2026'),
      `${FACTS}:2`,
      '2026-02-01 or 2026-01-02',
    ],
    ['an unknown answer', edit(FACTS, 'opt_out', 'optout'), `${FACTS}:2`, 'Did you mean "opt_out"?'],
    [
      'a quote that is not in its snapshot',
      edit(FACTS, 'switch off', 'disable'),
      `${FACTS}:4`,
      'does not occur in',
    ],
    [
      'an altered output',
      add(`${RUN}/outputs/all.txt`, 'Better.'),
      `${RUN}/manifest.json:15`,
      'outputs/all.txt has the hash',
    ],
    [
      'a removed output',
      (data) => data.remove(`${RUN}/outputs/all.txt`),
      `${RUN}/manifest.json:15`,
      'is missing',
    ],
    ['CRLF in a hashed file', edit(RESULTS, /\n/g, '\r\n'), `${RUN}/manifest.json:17`, 'line endings'],
    [
      'a file that nothing vouches for',
      add(`${RUN}/outputs/extra.txt`, 'x'),
      `${RUN}/outputs/extra.txt:1`,
      'Nothing vouches',
    ],
    [
      'later ratings under a wrong hash',
      add(`${RUN}/ratings/2026-11-27-0123456789ab.jsonl`, ''),
      `${RUN}/ratings/2026-11-27-0123456789ab.jsonl:1`,
      'has the hash',
    ],
    [
      'an output outside the run',
      forge(RESULTS, 'outputs/all.txt', '../../../ledgerboard.yaml'),
      `${RESULTS}:1`,
      'stays inside',
    ],
    [
      'a snapshot outside the dataset',
      edit(FACTS, 'snapshot: alder', 'snapshot: /alder'),
      `${FACTS}:3`,
      'stays inside',
    ],
    [
      'a link that leaves the dataset',
      (data) => symlinkSync(new Folder().write('x', 'x').path('x'), data.path('lab/x')),
      'lab/x:1',
      'leaves the dataset',
    ],
    [
      'a link into private/',
      (data) => symlinkSync(data.write('private/x', 'x').path('private/x'), data.path('lab/x')),
      'lab/x:1',
      'leaves the dataset',
    ],
    [
      'an unsafe id',
      add('data/tools/GPT 4.yaml', 'name: x\ncategories: []'),
      'data/tools/GPT 4.yaml:1',
      'Rename the file',
    ],
    [
      'an id that Windows reserves',
      add('data/tools/con.yaml', 'name: x\ncategories: []'),
      'data/tools/con.yaml:1',
      'Windows',
    ],
    [
      "another tool's id as a former id",
      edit(ALDER, 'url:', 'former_ids: [birch]\nurl:'),
      `${ALDER}:2`,
      'data/tools/birch.yaml',
    ],
    [
      'a file with the wrong ending',
      add('data/tools/new.yaml.txt', ''),
      'data/tools/new.yaml.txt:1',
      'Rename',
    ],
    ['a misspelt folder', add('data/test-runs/x', ''), 'data/test-runs:1', 'data/test_runs'],
    [
      'an anchor on a misspelt metric',
      edit(METHOD, 'of: latency_ms', 'of: latency'),
      `${METHOD}:34`,
      'Did you mean "latency_ms"?',
    ],
    [
      'an anchor on a misspelt quantity',
      edit(METHOD, 'failure_rate', 'failure-rate'),
      `${METHOD}:51`,
      'Did you mean "failure_rate"?',
    ],
    ['a misspelt metric', forge(RESULTS, 'cost_usd', 'cost'), `${RESULTS}:1`, 'Name it "cost_usd"'],
    ['failure rates in percent', edit(METHOD, 'below: 0.02', 'below: 2'), `${METHOD}:54`, 'write 2% as 0.02'],
    [
      'a finding of "no"',
      edit(FACTS, 'Our own test found otherwise.', 'no'),
      `${FACTS}:19`,
      'remove the field',
    ],
    [
      'a rater spelt two ways',
      forge(RATINGS, /(\n.*)"rater-1"/, '$1"Rater-1 "'),
      `${RATINGS}:3`,
      'Use one spelling',
    ],
    [
      'a run in the wrong folder',
      (data) => renameSync(data.path(RUN), data.path('data/fir')),
      'data/fir:1',
      'Move it',
    ],
    [
      'a later format',
      edit('ledgerboard.yaml', 'invented', 'format: 2\ninvented'),
      'ledgerboard.yaml:3',
      'is 2',
    ],
    [
      'code in prose',
      add('content/about.mdx', '---\ntitle: A\n---\n\n{process.exit()}'),
      'content/about.mdx:5',
      'cannot run code',
    ],
    [
      'an import in prose',
      add('content/index.mdx', "import fs from 'fs'"),
      'content/index.mdx:1',
      'cannot run code',
    ],
    [
      'a score of no tool in prose',
      add('content/index.mdx', '\n<Score job="notes.batch" tool="oak" />'),
      'content/index.mdx:2',
      'Unknown tool "oak"',
    ],
    [
      'a public file over a page',
      add('public/jobs/x.html', ''),
      'public/jobs/x.html:1',
      'The site itself writes',
    ],
    ['deep nesting', add(ALDER, `name: ${'['.repeat(5000)}${']'.repeat(5000)}`), `${ALDER}:1`, /YAML|nested/],
    [
      'an alias bomb',
      add(
        ALDER,
        [...'abcdefghi']
          .map((key, n, all) => `${key}: &${key} [${Array(9).fill(n ? `*${all[n - 1]}` : 0)}]`)
          .join('\n'),
      ),
      `${ALDER}:7`,
      'aliases',
    ],
    ['an outsize file', add(ALDER, '#'.repeat(17 << 20)), `${ALDER}:1`, 'the limit is 16 MiB'],
  ])('%s', async (_, spoil, place, words) => {
    const data = new Folder('demo');
    spoil(data);
    const problems = await data.problems();
    expect(problems).toHaveLength(1);
    expect(problems[0].split(': ')[0]).toBe(place);
    expect(problems[0]).toMatch(words);
  });
});

it('names an altered snapshot at each fact that cites it', async () => {
  const problems = await new Folder('demo').replace(SNAPSHOT, 'Privacy at', 'Secrecy at').problems();
  expect(problems).toEqual(Array(7).fill(expect.stringContaining(`${SNAPSHOT} has the hash`)));
});

it('notes a criterion that feeds an anchored dimension, and still passes', async () => {
  const { exitCode, stderr } = await new Folder('demo')
    .replace(TASKS, /readability: quality/g, 'readability: speed')
    .cli('check');
  expect([exitCode, stderr]).toEqual([
    0,
    `${TASKS}:6: Note: readability feeds speed, which notes.meeting scores by its anchor table or rubric alone.`,
  ]);
});

it('refuses evidence from the future only when it is given the date', async () => {
  const data = new Folder('demo');
  expect(await data.problems('2026-11-25')).toEqual([
    expect.stringMatching(/fir\/manifest.json:4: .*2026-11-26 is in the future/),
  ]);
  expect([await data.problems('2026-11-26'), await data.problems()]).toEqual([[], []]);
});

it('scores files as people save them just like clean ones', async () => {
  const data = new Folder('demo');
  const clean = (await data.score()).boards;
  for (const path of [METHOD, TASKS, ALDER, FACTS, 'data/reviews/birch.jsonl', `${RUN}/manifest.json`]) {
    data.write(path, `\ufeff${data.read(path).replaceAll('\n', '\r\n')}\r\n\r\n`);
  }
  data
    .replace(FACTS, 'date: 2026-11-21', 'date: 21 Nov 2026')
    .replace(FACTS, 'switch off model', 'switch   off\n    model');
  data
    .replace('data/tools/juniper.yaml', 'discontinued', 'Discontinued')
    .replace(METHOD, '2025-01-01', '2025/1/1');
  data.write('data/tools/ivy.YML', data.read('data/tools/ivy.yaml')).remove('data/tools/ivy.yaml');
  for (const litter of ['.DS_Store', 'outputs/Thumbs.db', 'ratings/._round-1.jsonl'])
    data.write(`${RUN}/${litter}`, '\0');
  expect((await data.score()).boards).toEqual(clean);
});

it('keeps a key such as 1.10 as it was typed, and follows YAML merges', async () => {
  const data = new Folder('demo').replace(METHOD, '  notes.batch:', '  notes.batch: &batch');
  data.write(METHOD, `${data.read(METHOD)}  1.10:\n    <<: *batch\n    name: Other\n`);
  expect((await data.score()).boards[0]).toMatchObject({
    job: '1.10',
    name: 'Other',
    category: 'transcription',
  });
});

it.each([
  ['2024-02-29', ['2024-02-29']],
  ['2026-02-29', []],
  ['March 3rd, 2026', ['2026-03-03']],
  ['31.12.2026', ['2026-12-31']],
  ['2026-12-31T23:30:00-05:00', ['2027-01-01']],
  ['1/2/26', []],
])('reads the day %s as %j', (text, days) => expect(readingsOfDay(text)).toEqual(days));

it("gives editors JSON Schemas that accept the demo's files and refuse a misspelt field", async () => {
  const data = new Folder('demo');
  const firstLine = (path) => JSON.parse(data.read(path).split('\n')[0]);
  const yaml = {
    config: 'ledgerboard.yaml',
    methodology: METHOD,
    tasks: TASKS,
    tool: ALDER,
    facts: FACTS,
    affiliates: 'data/affiliate_programs.yaml',
    manifest: `${RUN}/manifest.json`,
  };
  const samples = {
    result: firstLine(RESULTS),
    rating: firstLine(RATINGS),
    review: firstLine('data/reviews/alder.jsonl'),
  };
  for (const [kind, path] of Object.entries(yaml)) samples[kind] = parse(data.read(path));
  for (const [kind, sample] of Object.entries(samples)) {
    const fits = new Ajv({ validateFormats: false, strictTuples: false }).compile(
      JSON.parse(jsonSchemaText(fileKindsOf(await loadEngines(METHODS))[kind].schema)),
    );
    expect([kind, fits(sample), fits({ ...sample, nmae: 'x' })]).toEqual([kind, true, false]);
  }
});
