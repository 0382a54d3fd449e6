import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REPOSITORY } from '../support/cli.ts';
import { jsonLines } from '../support/folder.ts';
import { ImportFolder } from './import-folder.ts';

/**
 * Written by promptfoo, less its counts of tokens. One provider is listed at two temperatures, and answers only at 0.
 * Of eight tests, three pass, two fail (one of them repeated, one beside a failed grader), and three lack a grade.
 */
const GRADERS = JSON.parse(readFileSync(`${REPOSITORY}tests/fixtures/promptfoo-0.126-graders.json`, 'utf8'));
const today = '2099-01-01';

test("settings name a provider, a repeated test is one, and a grader's outage is missing", async () => {
  const folder = new ImportFolder();
  const summary = await folder.import('promptfoo', { 'a.json': GRADERS }, { today });
  expect(await folder.scores()).toEqual({
    'alder (temperature=0)': 60,
    'alder (temperature=1)': 0,
    echo: 60,
  });
  const { tasks, named } = await folder.board();
  expect([tasks, named.echo.missing_tasks.length, named.echo.stated_total]).toEqual([8, 3, null]);
  expect(summary).toContain('states 30 for echo, and the rows give 60, because it counts a repeated test');
});

test('JSON Lines score alike, and count once beside the JSON of the same evaluation', async () => {
  const lines = jsonLines(GRADERS.results.results);
  const [alone, both] = [new ImportFolder(), new ImportFolder()];
  await alone.import('promptfoo', { 'a.jsonl': lines }, { today });
  expect(await alone.scores()).toEqual({ 'alder #1': 60, 'alder #2': 0, echo: 60 });
  const summary = await both.import('promptfoo', { 'a.json': GRADERS, 'a.jsonl': lines }, { today });
  expect(summary).toContain('a JSON file holds too');
  expect((await both.load()).runs).toHaveLength(3);
});

const trial = (success, more = {}) => ({
  ...{
    provider: { id: 'acme:alder' },
    promptIdx: 0,
    prompt: { label: 'Say' },
    vars: { word: 'ash' },
    success,
  },
  ...more,
});
const output = (time, results, config = {}, more = {}) => ({
  config: { providers: [{ id: results[0].provider.id, label: results[0].provider.label, config }] },
  results: { version: 3, timestamp: `2026-03-02T${time}:00Z`, results, ...more },
});

test('across imports, other settings are a newcomer, another key is not, and the later run counts', async () => {
  const folder = new ImportFolder();
  for (const [time, success, config] of [
    ['18:00', true, { temperature: 0, apiKey: 'sk-one' }],
    ['09:00', false, { temperature: 0, apiKey: 'sk-two', timeoutMs: 5 }],
    ['20:00', false, { temperature: 1 }],
  ])
    await folder.import('promptfoo', {
      [`${time.slice(0, 2)}.json`]: output(time, [trial(success)], config),
    });
  expect(await folder.scores()).toEqual({ 'acme:alder': 100, 'acme:alder (temperature=1)': 0 });
  expect(folder.allText()).not.toMatch(/sk-one|sk-two/);
});

test('a label that passes to another model, or a second prompt, leaves the first tool its name', async () => {
  const labelled = (id, success, more) => trial(success, { provider: { id, label: 'Prod' }, ...more });
  const folder = new ImportFolder();
  await folder.import('promptfoo', { 'a.json': output('09:00', [labelled('alder', false)]) });
  await folder.import('promptfoo', { 'b.json': output('10:00', [labelled('birch', false)]) });
  const second = labelled('alder', false, { promptIdx: 1, prompt: { label: 'Shout' } });
  await folder.import('promptfoo', { 'c.json': output('11:00', [labelled('alder', true), second]) });
  const scores = await folder.scores();
  expect(scores).toMatchObject({ Prod: 100, 'Prod (provider=birch)': 0 });
  expect(Object.keys(scores)).toHaveLength(3);
});

test('tests that differ only in a threshold, or in a variable named like a credential, are two', async () => {
  const similar = (threshold) => ({ testCase: { assert: [{ type: 'similar', value: 'x', threshold }] } });
  const trials = [
    trial(true, { vars: { key: 'C major' } }),
    trial(true, { vars: { key: 'D minor' } }),
    trial(true, similar(0.5)),
    trial(false, similar(0.9)),
  ];
  const folder = new ImportFolder();
  await folder.import('promptfoo', { 'a.json': output('09:00', trials) });
  expect((await folder.board()).tasks).toBe(4);
});

test('stats that count more failures than the file lists put the score in dispute', async () => {
  const folder = new ImportFolder();
  const file = output('09:00', [trial(true)], {}, { stats: { successes: 1, failures: 3 } });
  expect(await folder.import('promptfoo', { 'a.json': file })).toContain('say that 1 of 4 passed');
  expect((await folder.board()).standings).toMatchObject([{ rank: null, stated_total: { stated: 25 } }]);
});

test("a provider's outage is missing evidence, and its other errors are failures", async () => {
  const outages = [
    'API error: 503 Service Unavailable\n{"error":"Loading model"}',
    'API call error: Overloaded, status 529, type overloaded_error',
    'API call error: Error: Request failed after 4 retries: Rate limited: 429 Too Many Requests after 5 attempts',
    'Error: HTTP call failed with status 502 Bad Gateway: ',
    'API error 500: unknown',
    'API call error: Error: Request failed after 4 retries: TypeError: fetch failed',
  ];
  const failures = [
    'API error: 400 Bad Request\n{"error":"The prompt is 500 tokens too long"}',
    'Error: no answer\n    at RateLimitRegistry.execute (evaluator.js:503:1)',
  ];
  const results = [
    trial(true),
    trial(false, { error: 'Expected "error 503"', failureReason: 1, gradingResult: { pass: false } }),
    ...[...outages, ...failures].map((error) => trial(false, { error, failureReason: 2 })),
  ].map((result, word) => ({ ...result, vars: { word } }));
  const folder = new ImportFolder();
  const summary = await folder.import('promptfoo', { 'a.json': output('10:00', results) });
  expect(summary).toMatch(/met an outage.*6 times/);
  expect(await folder.scores()).toEqual({ 'acme:alder': 25 });
});
