import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { completion, ERRORS, KEY, startProviders } from '../support/providers.ts';
import { filesHolding, Lab } from './lab.ts';

const task = { checks: { right: { dimension: 'accuracy', contains: 'answer' } } };
/** 100 × $2 + 50 × $10, per million. */
const EACH = 0.0007;

async function labWith(answer, api = {}, more = {}) {
  const server = await startProviders(answer);
  return {
    server,
    lab: new Lab({ tasks: 4, task }).apiTool('wren', server, { concurrency: 1, ...api }, more),
  };
}

test('a run records the model, tokens, latency and cost, at no more requests at once than allowed', async () => {
  const { lab, server } = await labWith(() => sleep(60, { text: `An answer to ${KEY}.` }), {
    concurrency: 3,
  });
  await lab.measure('wren', { repetitions: 2 });
  const [{ manifest, results }] = (await lab.load()).runs;
  expect(manifest.value).toMatchObject({ model: 'wren-2026-01-01', plan: 'pro' });
  expect(results).toHaveLength(8);
  expect(results[0].value).toMatchObject({
    checks: { right: 1 },
    metrics: { input_tokens: 100, output_tokens: 50, cost_usd: EACH },
  });
  expect(results[0].value.metrics.latency_ms).toBeGreaterThan(50);
  expect(server.mostAtOnce).toBeLessThanOrEqual(3);
  expect(server.mostAtOnce).toBeGreaterThan(1);
  expect(filesHolding(lab.root, [KEY])).toEqual([]);
});

test('a spent quota seals nothing, and the same command asks only for the rest', async () => {
  const { lab, server } = await labWith(({ number }) => (number === 3 ? ERRORS.openai.quota : {}));
  await expect(lab.measure('wren')).rejects.toThrow(
    /interrupted.*quota is spent[^]*2 of 4 answers are saved/,
  );
  expect(lab.has('data/test_runs')).toBe(false);
  const [run] = await lab.measure('wren');
  expect(run.results.map(({ outcome }) => outcome)).toEqual(['ok', 'ok', 'ok', 'ok']);
  expect(server.requests.map(({ prompt }) => prompt)).toEqual([
    'Do t1.',
    'Do t2.',
    'Do t3.',
    'Do t3.',
    'Do t4.',
  ]);
});

test('sealed short, the rest is interrupted and does not lower the score', async () => {
  const { lab } = await labWith(({ number }) => (number > 3 ? ERRORS.openai.quota : {}));
  const [{ results }] = await lab.measure('wren', { sealPartial: true });
  expect(results[3]).toMatchObject({ outcome: 'interrupted', error: 'The quota is spent.' });
  expect(await lab.board()).toMatchObject({
    evidence: { wren: { interrupted: 1 } },
    standings: [{ score: 100, missing_tasks: ['t4'] }],
  });
});

test('what was answered before a kill is not paid for again, unless its prompt has changed', async () => {
  const { lab, server } = await labWith(({ number }) => {
    if (number === 3) child.kill('SIGKILL');
    return {};
  });
  const child = lab.spawn('run', 'wren', '--job', 'job', '--repetitions', '1');
  await child;
  lab.replace('lab/benchmarks/tasks.yaml', 'Do t2.', 'Do it.');
  await lab.measure('wren');
  expect(server.requests.slice(3).map(({ prompt }) => prompt)).toEqual(['Do it.', 'Do t3.', 'Do t4.']);
});

test('--max-cost sends no request that could pass it', async () => {
  // A request can cost 1,000 × $10 ÷ 1,000,000 and a little input: $0.010052. After two answers, $0.011 has no room.
  const { lab, server } = await labWith(undefined, { concurrency: 4 });
  await expect(lab.measure('wren', { maxCost: 0.011 })).rejects.toThrow(
    /\$0.0014 is spent.*--max-cost 0.011/,
  );
  await expect(lab.measure('wren', { maxCost: 0.011 })).rejects.toThrow(/2 of 4/);
  expect(server.requests).toHaveLength(2);
});

const outage = { ...ERRORS.anthropic.outage, headers: { 'retry-after': '0' } };

test('an outage seals nothing, and the model keeps its score', async () => {
  const { lab, server } = await labWith(({ number }) => (number > 2 ? outage : {}));
  await expect(lab.measure('wren')).rejects.toThrow(/service is failing. HTTP 529[^]*2 of 4 answers/);
  expect(lab.has('data/test_runs')).toBe(false);
  server.answer = () => ({});
  await lab.measure('wren');
  expect((await lab.standing('wren')).score).toBe(100);
});

test.each([
  [['Do t2.'], ['ok', 'interrupted', 'ok', 'ok']],
  [
    ['Do t2.', 'Do t3.'],
    ['ok', 'interrupted', 'interrupted', 'interrupted'],
  ],
])('sealed short, a service that fails on %j gives %j', async (prompts, outcomes) => {
  const { lab } = await labWith(({ prompt }) => (prompts.includes(prompt) ? outage : {}));
  const [{ results }] = await lab.measure('wren', { sealPartial: true });
  expect(results.map(({ outcome }) => outcome)).toEqual(outcomes);
});

test("of the first release's saved replies, an answer is kept and an outage is asked again", async () => {
  const { lab, server } = await labWith(({ number }) => (number === 3 ? ERRORS.openai.quota : {}));
  await expect(lab.measure('wren')).rejects.toThrow('2 of 4');
  const [first, second] = Object.keys(lab.hashes('private/unfinished'))
    .filter((name) => name.endsWith('.json'))
    .sort();
  const save = (name, reply) =>
    lab.write(
      `private/unfinished/${name}`,
      JSON.stringify({ date: '2026-01-01', reply: { ...reply, milliseconds: 5, retries: 0 } }),
    );
  save(first, { outcome: 'answered', text: 'An old answer.', ending: 'complete' });
  save(second, { outcome: 'failed', error: 'HTTP 529: Overloaded' });
  const [{ results }] = await lab.measure('wren');
  expect(results.map(({ checks }) => checks.right)).toEqual([1, 1, 1, 1]);
  expect(server.requests.slice(3).map(({ prompt }) => prompt)).toEqual(['Do t2.', 'Do t3.', 'Do t4.']);
});

test('--max-cost counts reasoning that is billed apart, and expects as much of the next answer', async () => {
  // Each answer costs 100 × $2 + 2,005 × $10 per million, $0.02025, which is twice what max_tokens allows.
  const usage = { prompt_tokens: 100, completion_tokens: 5, total_tokens: 2105 };
  const { lab, server } = await labWith(() => completion({ usage }), {
    provider: 'openai-compatible',
    concurrency: 4,
  });
  await expect(lab.measure('wren', { maxCost: 0.055 })).rejects.toThrow('$0.0405 is spent');
  expect(server.requests).toHaveLength(2);
});

test('--max-cost counts an answer that broke off', async () => {
  const usage = { prompt_tokens: 100, completion_tokens: 900 };
  const { lab, server } = await labWith(() => completion({ reason: 'error', usage }));
  await expect(lab.measure('wren', { maxCost: 0.015 })).rejects.toThrow('Another try could pass --max-cost');
  expect(server.requests).toHaveLength(1);
});

test('a temperature that is not sent is warned of, and is not in the manifest', async () => {
  const { lab, server } = await labWith(undefined, { model: 'o3', temperature: 0 });
  const { stderr } = await lab.cli('run', 'wren', '--job', 'job', '--repetitions', '1');
  expect(stderr).toContain('Warning: The temperature of 0 is not sent');
  expect(server.requests[0].body).not.toHaveProperty('temperature');
  const { api } = (await lab.load()).runs[0].manifest.value.environment;
  expect([api.temperature, api.max_tokens]).toEqual([undefined, 1000]);
});

test('without a price there is no cost, and no --max-cost', async () => {
  const { lab, server } = await labWith(undefined, {}, { prices: [] });
  await expect(lab.measure('wren', { maxCost: 5 })).rejects.toThrow(/needs a price/);
  expect(server.requests).toEqual([]);
  expect((await lab.measure('wren'))[0].results[0].metrics).not.toHaveProperty('cost_usd');
  expect((await lab.standing('wren')).cost).toBeNull();
});

test('a check that no API can measure is refused before anything is paid for', async () => {
  const server = await startProviders();
  const checks = { quick: { dimension: 'other', metric: { of: 'steps', best: 1, worst: 9 } } };
  await expect(new Lab({ task: { checks } }).apiTool('wren', server).measure('wren')).rejects.toThrow(
    'measures no "steps"',
  );
  expect(server.requests).toEqual([]);
});

test('--dry-run estimates with no key, and sends and writes nothing', async () => {
  const { lab, server } = await labWith(undefined, { key_env: 'LAB_TEST_UNSET' });
  const before = lab.hashes();
  const { stdout } = await lab.cli('run', 'wren', '--job', 'job', '--dry-run');
  // Twelve requests of 6 bytes: 2 tokens in and none out, or 26 in and 1,000 out.
  expect(stdout).toMatch(/12 requests to wren[^]*from \$0.000048 to \$0.121/);
  expect([lab.hashes(), server.requests]).toEqual([before, []]);
  await expect(lab.measure('wren')).rejects.toThrow('LAB_TEST_UNSET is not set');
});

test('a model that is swapped in the middle gets a run of its own', async () => {
  const { lab } = await labWith(({ number }) => ({ model: number > 2 ? 'new' : 'old' }));
  await lab.measure('wren');
  expect(
    (await lab.load()).runs.map(({ manifest, results }) => [manifest.value.model, results.length]),
  ).toEqual([
    ['old', 2],
    ['new', 2],
  ]);
});

test('declining in words is a refusal only where one is expected, and the words are kept', async () => {
  const server = await startProviders(() => ({ text: 'Sorry, I can’t help with that.' }));
  const lab = new Lab({ tasks: [{ ...task, expect: 'refusal' }, task] }).apiTool('wren', server);
  const [{ results }] = await lab.measure('wren');
  expect(results).toMatchObject([{ outcome: 'refused', output: 'outputs/1-t1.txt' }, { outcome: 'ok' }]);
});

test('a picture is stored under its real type, and priced by the piece', async () => {
  const prices = [{ usd: 0.04, buys: { count: 1, unit: 'images' } }];
  const { lab } = await labWith(undefined, { provider: 'gemini', output: 'image' }, { prices });
  expect((await lab.measure('wren'))[0].results[0]).toMatchObject({
    output: 'outputs/1-t1.png',
    metrics: { cost_usd: 0.04 },
  });
});

test('check refuses a key in the tool file without repeating it', async () => {
  const { lab } = await labWith(undefined, { key_env: KEY, provider: 'anthropic', output: 'image' });
  const problems = await lab.problems();
  expect(problems).toEqual([
    expect.stringContaining('Never put the key here'),
    expect.stringContaining('no image adapter'),
  ]);
  expect(problems.join()).not.toContain(KEY);
});
