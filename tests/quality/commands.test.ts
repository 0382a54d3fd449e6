import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { METHODS } from '../../src/methods/index.ts';
import { bringIn } from '../../src/methods/quality/commands/bring-in.ts';
import { withContext } from '../../src/methods/quality/commands/context.ts';
import { generate } from '../../src/methods/quality/commands/generate/generate.ts';
import { htmlIn } from '../../src/methods/quality/commands/generate/html.ts';
import { calibrate } from '../../src/methods/quality/commands/judge/calibrate.ts';
import { judgeRuns } from '../../src/methods/quality/commands/judge/judge-runs.ts';
import { observeRuns } from '../../src/methods/quality/commands/observe/observe.ts';
import { sealSuite } from '../../src/methods/quality/commands/suite.ts';
import { observeInShell } from '../support/browser.ts';
import { Folder, sha256 } from '../support/folder.ts';
import { KEY, startProviders } from '../support/providers.ts';

const DATE = '2026-12-01';
const RUN = `${DATE}-maker-pages`;
const SOUND = readFileSync(new URL('../fixtures/quality/sound.html', import.meta.url), 'utf8').trim();
const SUITE = {
  ...{ id: 'core-1', name: 'Core', job: 'web.pages' },
  settings: { recording_duration_seconds: 0, screenshot_width: 640, screenshot_height: 480 },
  tasks: [
    { id: 'list', name: 'List', prompt: 'SECRET list', checks: [{ expect: 'h1:not(.SECRET)' }] },
    { id: 'game', name: 'Game', prompt: 'SECRET game' },
  ],
};
const cutOff = (content) => ({
  body: {
    choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'length' }],
    usage: { prompt_tokens: 100, completion_tokens: 50 },
  },
});

async function labWith(url = '') {
  const data = new Folder('quality');
  for (const folder of ['quality', 'tools', 'corrections']) data.remove(`data/${folder}`);
  const snapshot = '$2 a million in, $10 a million out';
  const price = (usd, unit) => ({
    plan: 'api',
    usd,
    per: 'million tokens',
    buys: { count: 1e6, unit },
    url: 'https://maker.example/',
    date: DATE,
    quote: snapshot,
    snapshot: 'price.txt',
    sha256: sha256(snapshot),
  });
  data.write('data/monitor/snapshots/price.txt', snapshot).write('private/quality/suite.yaml', SUITE);
  data.write('data/tools/maker.yaml', {
    ...{
      name: 'Quillon',
      categories: ['models'],
      prices: [price(2, 'input_tokens'), price(10, 'output_tokens')],
    },
    ...(url && { api: { provider: 'openai-compatible', url, model: 'local' } }),
  });
  const effects = { date: DATE, signal: new AbortController().signal, print() {}, remark() {} };
  data.do = (command, ...given) =>
    withContext(data.root, METHODS, effects, (context) => command(context, ...given));
  data.generate = (more) =>
    data.do(generate, 'maker', { suite: 'core-1', attempts: 1, billing: 'api', configuration: {}, ...more });
  await data.do(sealSuite, data.path('private/quality/suite.yaml'));
  return data;
}

test(
  'from a private suite to a ranked board, with a model that is cut off and a model judge that is kept blind',
  { tags: ['chromium'] },
  async () => {
    observeInShell();
    const signed = SOUND.replace('<main>', '<!-- by Quillon --><main>');
    const server = await startProviders(({ body, prompt }) => {
      if (body.messages[1].content === 'SECRET game') return { text: 'I would rather not.' };
      return prompt === 'SECRET list'
        ? cutOff(`Here it is:\n\`\`\`html\n${signed.slice(0, 500)}`)
        : { text: `\`\`\`html\n${signed.slice(500)}\n\`\`\`\nEnjoy!` };
    });
    const data = await labWith(server.url);
    await data.generate();
    expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([262_144, 262_144, 262_144]);
    expect(data.read(`data/quality/runs/${RUN}/pages/list.1.html`).trim()).toBe(signed);
    // Each request is 100 × $2 + 50 × $10 a million.
    expect(data.json(`data/quality/runs/${RUN}/manifest.json`).pages).toMatchObject([
      { outcome: 'ok', continuations: 1, output_tokens: 100, charged_usd: 0.0014 },
      { outcome: 'no_html', continuations: 0, charged_usd: 0.0007 },
    ]);
    await data.do(observeRuns, []);
    expect(data.json(`data/quality/observations/${RUN}-observed/observation.json`).pages).toMatchObject([
      { checks: { passed: 1, of: 1 } },
    ]);

    const judge = data
      .write('private/judge.yaml', {
        api: { provider: 'openai-compatible', url: server.url, model: 'local', temperature: 0 },
        instructions: 'SECRET rule',
      })
      .path('private/judge.yaml');
    await expect(data.do(judgeRuns, [], { judge })).rejects.toThrow(/has not been calibrated/);
    server.answer = ({ prompt }) => ({
      text: prompt.startsWith('Brief:')
        ? '{"fulfilment": 2}'
        : `\`\`\`json\n{"behaviour": ${prompt.includes('<script>') ? 8 : 1}, "visual": 6, "engineering": 7, "usability": 5}\n\`\`\``,
    });
    await data.do(calibrate, [], { suite: 'core-1', judge, repeats: 2 });
    const answer = server.answer;
    server.answer = () => ({ text: '{"behaviour": 85}' });
    await expect(data.do(judgeRuns, [], { judge })).rejects.toThrow('1 page has no score yet');
    Object.assign(server, { answer, requests: [] });
    await data.do(judgeRuns, [], { judge, fulfilment: true });
    await data.do(judgeRuns, [], { judge });
    const [asked, brief, ...others] = server.requests.map(({ body }) => JSON.stringify(body.messages));
    expect(asked).toMatch(/SECRET rule.*"?Observations.*Shopping list.*data:image\/jpeg;base64/);
    expect(asked).not.toMatch(/SECRET list|Quillon|passed/);
    expect([brief.includes('SECRET list'), others]).toEqual([true, []]);

    data.remove('private');
    const { standings, revisions } = (await data.score()).boards[0];
    expect(standings).toMatchObject([
      {
        rank: 1,
        score: 3.3,
        result: { judge: 'local (vision)', pages: [{ score: 0 }, { score: 6.6, fulfilment: 2 }] },
      },
    ]);
    expect(revisions[0].calibration).toMatchObject({ separation: 2.1, spread: 0, passed: true });
    for (const path of Object.keys(data.hashes('data')))
      expect(data.read(`data/${path}`)).not.toContain('SECRET');
  },
);

test('a judge that times out leaves no failed calibration', async () => {
  observeInShell();
  const server = await startProviders(() => new Promise(() => {}));
  const data = await labWith();
  const api = { provider: 'openai-compatible', url: server.url, model: 'local', timeout: 1 };
  const judge = data.write('private/judge.yaml', { api }).path('private/judge.yaml');
  const page = data.write('private/page.html', SOUND).path('private/page.html');
  const before = data.hashes('data');
  await expect(data.do(calibrate, [page], { suite: 'core-1', judge, repeats: 2 })).rejects.toThrow(
    'The judge could not be asked. No answer came in 1 s.',
  );
  expect(data.hashes('data')).toEqual(before);
});

describe('generate', () => {
  test('stops after two continuations, and keeps a subscription’s estimate apart from charges', async () => {
    const server = await startProviders(() => cutOff('<p>more'));
    const data = await labWith(server.url);
    await data.generate({ attempts: 2, billing: 'subscription' });
    expect(server.requests).toHaveLength(2 * 2 * 3);
    expect((await data.score()).boards[0].catalogue[0].full_run).toMatchObject({
      charged_usd: null,
      api_equivalent_usd: 0.0084,
      tokens: 1800,
    });
  });

  test('adds nothing when it is interrupted, and pays for no answer twice', async () => {
    const spent = { status: 402, body: { error: { message: 'No credit for SECRET game' } } };
    const server = await startProviders(({ prompt }) => (prompt === 'SECRET game' ? spent : { text: SOUND }));
    const data = await labWith(server.url);
    await expect(data.generate({ maxCost: 1 })).rejects.toThrow('could pass --max-cost');
    expect(server.requests).toEqual([]);
    await expect(data.generate()).rejects.toThrow(/1 attempt was interrupted. The quota is spent/);
    expect(data.has('data/quality/runs')).toBe(false);
    await data.generate({ sealPartial: true });
    expect(server.requests.filter(({ prompt }) => prompt === 'SECRET list')).toHaveLength(1);
    expect(data.json(`data/quality/runs/${RUN}/manifest.json`).pages[1]).toEqual({
      task: 'game',
      attempt: 1,
      outcome: 'interrupted',
      error: 'The quota is spent.',
    });
  });

  test('records the temperature and the limit that were sent, and masks a key', async () => {
    vi.stubEnv('MAKER_KEY', KEY);
    onTestFinished(() => void vi.unstubAllEnvs());
    const server = await startProviders(() => ({ text: `<p>${KEY}</p>` }));
    const data = await labWith(server.url);
    data.editYaml('data/tools/maker.yaml', (tool) => {
      Object.assign(tool.api, { provider: 'anthropic', model: 'claude-3-haiku', key_env: 'MAKER_KEY' });
    });
    data.write('private/quality/hot.yaml', { ...SUITE, id: 'hot-1', settings: { temperature: 1.5 } });
    await data.do(sealSuite, data.path('private/quality/hot.yaml'));
    await data.generate({ suite: 'hot-1' });
    expect(server.requests[0].body).toMatchObject({ temperature: 1, max_tokens: 4096 });
    expect(data.json(`data/quality/runs/${RUN}/manifest.json`)).toMatchObject({
      temperature: 1,
      token_ceiling: 4096,
    });
    expect(data.read(`data/quality/runs/${RUN}/pages/list.1.html`)).toBe('<p>[secret]</p>');

    data.write('in/list.html', `<p>Made elsewhere with ${KEY}</p>`);
    const options = { suite: 'core-1', harness: 'Agent', attempts: 1, configuration: {} };
    await data.do(bringIn, 'maker', data.path('in'), options);
    expect(data.read(`data/quality/runs/${RUN}-002/pages/list.1.html`)).toBe(
      '<p>Made elsewhere with [secret]</p>',
    );
    await expect(data.do(bringIn, 'maker', data.path('in'), options)).rejects.toThrow('these very pages');
  });

  const PAGE = '<!DOCTYPE html>\n<html><script>const s = "</html>";</script></html>';
  test.each([
    [`I start with <html>, like so:\n${PAGE}\nDone.`, PAGE],
    [`<think>\n<html>no</html></think>\n\`\`\`html\n${PAGE}\n\`\`\`\n\`\`\`css\np {}\n\`\`\``, PAGE],
    [`Run:\n\`\`\`sh\nopen a.html\n\`\`\`\nWith:\n\`\`\`html\n${PAGE}\n\`\`\``, PAGE],
    ['```html\n<div>cut o', '<div>cut o'],
    ['You could use a <div> for that.', ''],
    ['I cannot write an <html> page for that.', ''],
  ])('finds the page in %j', (answer, page) => expect(htmlIn(answer).trim()).toBe(page));
});

test('a sealed suite cannot change under its id', async () => {
  const data = await labWith();
  await data.do(sealSuite, data.path('private/quality/suite.yaml'));
  data.replace('private/quality/suite.yaml', 'SECRET game', 'SECRET other');
  await expect(data.do(sealSuite, data.path('private/quality/suite.yaml'))).rejects.toThrow(
    /suite.yaml:1: .*give this one a new id/,
  );
});

test('bring-in reads pages, attempts, experiments and usage, and names every fault at once', async () => {
  const data = await labWith();
  const options = {
    suite: 'core-1',
    harness: 'Agent',
    attempts: 2,
    configuration: { subscription_unit: 'requests' },
  };
  const bring = () => data.do(bringIn, 'maker', data.path('in'), options);
  data
    .write('in/List.HTM', SOUND)
    .write('in/list.2.html', '')
    .write('in/experiments/idea.html', SOUND)
    .write('in/.DS_Store', '');
  data.write('in/usage.yaml', { list: { seconds: 40, subscription_use: 3 }, game: { interrupted: true } });
  const faults = ['gmae.html', 'list.3.html', 'style.css', 'game.2.html'];
  for (const name of faults)
    data.write(`in/${name}`, name === 'game.2.html' ? Buffer.from(`\ufeff${SOUND}`, 'utf16le') : SOUND);
  await expect(bring()).rejects.toThrow(
    /not UTF-8[^]*Did you mean "game"[^]*attempt 3[^]*style.css[^]*4 problems/,
  );
  for (const name of faults) data.remove(`in/${name}`);

  await bring();
  expect(data.json(`data/quality/runs/${RUN}/manifest.json`).pages).toMatchObject([
    { task: 'list', attempt: 1, outcome: 'ok', sha256: sha256(SOUND), subscription_use: 3 },
    { task: 'list', attempt: 2, outcome: 'no_html' },
    { task: 'idea', no_brief: true },
    { task: 'game', outcome: 'interrupted' },
  ]);
  await expect(bring()).rejects.toThrow('holds these very pages already');

  data.write('mended/list.html', SOUND);
  const { stdout, stderr } = await data.cli(
    'quality',
    'bring-in',
    'maker',
    data.path('mended'),
    '--repairs',
    RUN,
    '--date',
    DATE,
    '--parameters',
    '8B',
  );
  expect(stdout, stderr).toContain(`${DATE}-maker-repairs`);
  expect((await data.score()).boards[0].catalogue[1]).toMatchObject({
    repairs: RUN,
    harness: 'Agent',
    parameters: '8B',
  });
});
