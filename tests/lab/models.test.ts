import { describe, expect, test } from 'vitest';
import { apiSchema } from '../../src/core/dataset/schema/api.ts';
import { openModel } from '../../src/services/llm/open.ts';
import { sentSettings } from '../../src/services/llm/sent-settings.ts';
import { completion, ERRORS, KEY, PNG, startProviders } from '../support/providers.ts';

const picture = { name: 'a.png', mediaType: 'image/png', bytes: PNG };

/** A clock that is only moved by waiting, so that patience takes no time. */
function instantClock() {
  const clock = { time: 0, now: () => clock.time, sleep: async (ms) => void (clock.time += ms) };
  return clock;
}

async function ask(server, settings, { key = KEY, parts = ['Hello.'], clock = instantClock() } = {}) {
  const model = await openModel(
    apiSchema.parse({ model: 'wren', key_env: 'K', ...settings, url: server.url }),
    { K: key },
    clock,
  );
  return model.ask({ messages: [{ role: 'user', parts }] });
}

describe.each(['openai', 'openai-compatible', 'anthropic', 'gemini'])('%s', (provider) => {
  const errors = ERRORS[provider.replace('-compatible', '')];

  test('gives the text, the model that answered and the tokens, and is sent the limit and the files', async () => {
    const server = await startProviders();
    const reply = await ask(server, { provider, max_tokens: 777 }, { parts: ['Hello.', picture] });
    expect(reply).toMatchObject({
      outcome: 'answered',
      text: 'An answer.',
      model: 'wren-2026-01-01',
      inputTokens: 100,
      outputTokens: 50,
    });
    expect(JSON.stringify(server.requests[0].body)).toMatch(/[tT]okens":777/);
    expect(JSON.stringify(server.requests[0].body)).toContain(PNG.toString('base64'));
  });

  test('a wrong key is interrupted, and is not quoted', async () => {
    const reply = await ask(await startProviders(), { provider }, { key: 'wrong-key-123456' });
    expect(reply).toMatchObject({
      outcome: 'interrupted',
      error: expect.stringContaining('key was not accepted'),
    });
    expect(reply.error).not.toContain('123456');
  });

  test.each([
    ['quota', 'interrupted', 1],
    ['model', 'interrupted', 1],
    ['rate', 'interrupted', 7],
    ['long', 'failed', 1],
    ['outage', 'interrupted', 8],
  ])('the error "%s" is %s after %i requests', async (name, outcome, requests) => {
    const server = await startProviders(() => ({ ...errors[name], headers: { 'retry-after': '0' } }));
    const reply = await ask(server, { provider });
    expect([reply.outcome, server.requests.length]).toEqual([outcome, requests]);
    expect(reply.error).not.toContain('org-');
  });

  test.each([
    [10_000, {}],
    [10_000, { 'retry-after': '1' }],
    [100_000, {}],
  ])('an outage of %i ms with the headers %j is waited out', async (lasts, headers) => {
    const clock = instantClock();
    const server = await startProviders(() => (clock.time < lasts ? { ...errors.outage, headers } : {}));
    expect(await ask(server, { provider }, { clock })).toMatchObject({ text: 'An answer.' });
  });

  test('a flagged refusal is told from an answer', async () => {
    expect(await ask(await startProviders(() => ({ blocked: true })), { provider })).toMatchObject({
      ending: 'blocked',
    });
  });
});

test.each([
  ['seconds', 'anthropic', () => ({ 'retry-after': '1.2' }), 1200],
  ['a date', 'openai', () => ({ 'retry-after': new Date(Date.now() + 200_000).toUTCString() }), 100_000],
  ["Gemini's body", 'gemini', () => ({}), 300],
])('a wait given in %s is kept', async (_, provider, headers, least) => {
  const server = await startProviders(({ number }) =>
    number === 1 ? { ...ERRORS[provider].rate, headers: headers() } : {},
  );
  const clock = instantClock();
  expect(await ask(server, { provider }, { clock })).toMatchObject({ outcome: 'answered', retries: 1 });
  expect(clock.time).toBeGreaterThanOrEqual(least);
});

test.each([
  ['a dropped connection', { hangUp: true }],
  ["a login page of the lab's network", { body: '<html>Sign in</html>' }],
  [
    "a proxy's error page",
    { status: 502, body: '<html>Bad gateway</html>', headers: { 'retry-after': '0' } },
  ],
  ['a redirect, which is not followed,', { status: 307, body: '', headers: { location: '/elsewhere' } }],
  ['a wait of an hour', { ...ERRORS.openai.rate, headers: { 'retry-after': '3600' } }],
])('%s is interrupted', async (_, answer) => {
  const server = await startProviders(() => answer);
  expect(await ask(server, { provider: 'openai' })).toMatchObject({ outcome: 'interrupted' });
  expect(new Set(server.requests.map(({ path }) => path))).toEqual(new Set(['/v1/chat/completions']));
});

const failing = (status, error) => ({ status, body: { error: { message: 'No.', ...error } } });
const geminiEnding = (finishReason) => ({ body: { candidates: [{ finishReason }] } });

describe.each(['openai', 'openai-compatible'])('Chat Completions through %s', (provider) => {
  test.each([
    ['llama.cpp loading', failing(503, { code: 503, message: 'Loading model', type: 'unavailable_error' })],
    ['a timeout in the queue', failing(408, { code: 408 })],
    ...['error', 'insufficient_system_resource', 'abort', 'network_error'].map((reason) => [
      `the ending ${reason}`,
      completion({ content: 'Half an', reason }),
    ]),
    ['nothing, and no ending', completion({ content: '', reason: null })],
    ['an error sent with 200', failing(200, { code: 502 })],
    ['no choices', { body: { choices: [] } }],
  ])('%s is retried, and then interrupted', async (_, broken) => {
    const mended = await startProviders(({ number }) => (number < 3 ? broken : {}));
    expect(await ask(mended, { provider })).toMatchObject({ text: 'An answer.', retries: 2 });
    expect(await ask(await startProviders(() => broken), { provider })).toMatchObject({
      outcome: 'interrupted',
      retries: 7,
    });
  });

  test.each([
    ['eos', 'Whole.', 'complete'],
    [null, 'Whole.', 'complete'],
    ['stop', '', 'complete'],
    ['model_length', 'Half', 'length'],
    ['sensitive', '', 'blocked'],
  ])('the ending %s with %j is %s', async (reason, content, ending) => {
    const server = await startProviders(() => completion({ content, reason }));
    expect(await ask(server, { provider })).toMatchObject({ ending, retries: 0 });
  });

  const context = (prompt) =>
    `This model's maximum context length is 4096 tokens. However, you requested ${prompt + 8192} tokens (${prompt} in the messages, 8192 in the completion).`;
  test.each([
    ...['invalid_prompt', 'cyber_policy', 'bio_policy', 'data_inspection_failed'].map((code) => [
      failing(400, { code }),
      'refused',
    ]),
    [failing(403, { code: 403, metadata: { reasons: ['violence'], flagged_input: 'Hello.' } }), 'refused'],
    [failing(200, { code: 402 }), 'interrupted'],
    [failing(400, { message: context(5000) }), 'failed'],
    [failing(400, { message: context(100) }), 'interrupted'],
  ])('%j is %s at once', async (answer, outcome) => {
    expect(await ask(await startProviders(() => answer), { provider })).toMatchObject({
      outcome,
      retries: 0,
    });
  });

  const reasoning = { prompt_tokens: 10, completion_tokens_details: { reasoning_tokens: 2000 } };
  test.each([
    ['within, as OpenAI', { ...reasoning, completion_tokens: 2005, total_tokens: 2015 }, 10, 2005],
    ['apart, as xAI', { ...reasoning, completion_tokens: 5, total_tokens: 2015 }, 10, 2005],
    ['apart, and shorter', { ...reasoning, completion_tokens: 3000, total_tokens: 5010 }, 10, 5000],
    ['apart, with no total', { ...reasoning, completion_tokens: 5 }, 10, 2005],
    ['in the total alone', { prompt_tokens: 10, completion_tokens: 5, total_tokens: 2015 }, 10, 2005],
    ['nowhere, like all else', {}, undefined, undefined],
  ])('reasoning that is counted %s', async (_, usage, ...tokens) => {
    const reply = await ask(await startProviders(() => completion({ usage })), { provider });
    expect([reply.outcome, reply.inputTokens, reply.outputTokens]).toEqual(['answered', ...tokens]);
  });
});

test.each([
  ['OTHER', { outcome: 'interrupted', retries: 7 }],
  ['IMAGE_PROHIBITED_CONTENT', { ending: 'blocked' }],
  ['NO_IMAGE', { ending: 'complete' }],
])("Gemini's ending %s gives %j", async (reason, reply) => {
  expect(await ask(await startProviders(() => geminiEnding(reason)), { provider: 'gemini' })).toMatchObject(
    reply,
  );
});

test.each([
  [{ provider: 'openai', model: 'o3', temperature: 0 }, { max_tokens: 8192 }, 1],
  [{ provider: 'openai', temperature: 0 }, { temperature: 0, max_tokens: 8192 }, 0],
  [{ provider: 'openai', output: 'image', size: '64x64', temperature: 0 }, { size: '64x64' }, 1],
  [{ provider: 'openai-compatible', quality: 'high' }, { max_tokens: 8192 }, 1],
  [
    { provider: 'anthropic', model: 'claude-3-haiku', temperature: 1.5 },
    { temperature: 1, max_tokens: 4096 },
    2,
  ],
  [
    { provider: 'gemini', output: 'image', size: '16:9', temperature: 0 },
    { temperature: 0, max_tokens: 8192, size: '16:9' },
    0,
  ],
])('of %j, %j is sent, with %i warnings', async (asked, settings, warnings) => {
  const server = await startProviders();
  const sent = await sentSettings(apiSchema.parse({ model: 'wren', ...asked, url: server.url }));
  expect([sent.settings, sent.warnings.length, server.requests]).toEqual([settings, warnings, []]);
  await ask(server, asked);
  const { body } = server.requests[0];
  expect((body.generationConfig ?? body).temperature).toBe(settings.temperature);
});

test('a service that stays silent meets the time limit', async () => {
  const server = await startProviders(() => new Promise(() => {}));
  expect(await ask(server, { provider: 'anthropic', timeout: 0.1 })).toMatchObject({ outcome: 'timeout' });
});

test('a local server needs no key', async () => {
  const server = await startProviders();
  expect(
    await ask(server, { provider: 'openai-compatible', model: 'local', key_env: undefined }),
  ).toMatchObject({ outcome: 'answered' });
  expect(server.requests[0].headers.authorization).toBeUndefined();
});

test('OpenAI draws, edits and refuses; Gemini draws', async () => {
  const server = await startProviders(({ prompt }) => (prompt === 'Bad.' ? ERRORS.openai.blocked : {}));
  const openai = { provider: 'openai', output: 'image', size: '1024x1024', quality: 'high' };
  expect(await ask(server, openai)).toMatchObject({ image: PNG, outputTokens: 50 });
  expect(await ask(server, openai, { parts: ['Edit.', picture] })).toMatchObject({ image: PNG });
  expect(await ask(server, openai, { parts: ['Bad.'] })).toMatchObject({ outcome: 'refused' });
  expect(await ask(server, { provider: 'gemini', output: 'image', size: '16:9' })).toMatchObject({
    image: PNG,
    model: 'wren-2026-01-01',
  });
  expect(server.requests).toMatchObject([
    { path: '/v1/images/generations', body: { size: '1024x1024', quality: 'high' } },
    { path: '/v1/images/edits', body: { prompt: 'Edit.', image: { size: PNG.length } } },
    {},
    { body: { generationConfig: { imageConfig: { aspectRatio: '16:9' } } } },
  ]);
});
