import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { approve, review } from '../../src/methods/radar/commands/evaluate/approve.ts';
import { draft } from '../../src/methods/radar/commands/evaluate/draft.ts';
import { archivePage } from '../../src/methods/radar/commands/evaluate/pages.ts';
import { conflictOf } from '../../src/methods/radar/evidence/conflict.ts';
import { startProviders } from '../support/providers.ts';
import { at, bareRadar, DIMENSIONS, handDraft, QUICK, serve, standing, TODAY } from './radar-folder.ts';

const DRAFT = 'data/radar/drafts/oak.yaml';
const SPREAD = [18, 15, 12, 14, 9, 16];
const start = (data, tools, options = {}) =>
  at(data, (context) => draft(context, tools, { ...QUICK, ...options }));
const sign = (data, ...tools) => at(data, (context) => approve(context, tools, 'Example Reviewer'));
const refusal = (data, ...tools) =>
  sign(data, ...tools).then(
    () => 'approved',
    ({ message }) => message,
  );

test('a key in a draft is not in the approved evaluation', async () => {
  vi.stubEnv('VENDOR_API_KEY', 'vk-Zq81xT4mW7pLd03');
  onTestFinished(() => void vi.unstubAllEnvs());
  const data = bareRadar().write(
    DRAFT,
    handDraft('oak', SPREAD, { summary: 'Ran with vk-Zq81xT4mW7pLd03.' }),
  );
  await sign(data, 'oak');
  expect((await data.load()).evidence.get('radar').evaluations[0].value.summary).toBe('Ran with [secret].');
});

describe('the researcher', () => {
  const QUOTE = "Oak edits files, and doesn't ask twice.";
  const answer = (quote, conditions = []) => {
    const scores = DIMENSIONS.map((id, index) => [
      id,
      { score: SPREAD[index], rationale: 'Invented.', evidence: [{ page: 1, quote, kind: 'hands_on' }] },
    ]);
    return {
      text: `\`\`\`json\n${JSON.stringify({ summary: 'Invented.', scores: Object.fromEntries(scores), conditions })}\n\`\`\``,
    };
  };
  async function studio(reply, tools = ['oak']) {
    const html =
      '<h1>Oak</h1><p>Oak edits files,\n and <b>doesn’t</b> ask twice.</p><p>We have had no audit yet.</p>';
    const site = await serve(({ pathname }) =>
      pathname === '/docs'
        ? { headers: { 'content-type': 'text/html; charset=utf-8' }, body: html }
        : undefined,
    );
    const model = await startProviders(reply);
    const data = bareRadar(tools).write('lab/radar/gather.yaml', {
      researcher: {
        makers: ['Example Models'],
        api: { provider: 'openai-compatible', url: model.url, model: 'local' },
      },
      tools: Object.fromEntries(
        tools.map((id) => [id, { pages: [{ url: `${site.url}/docs`, kind: 'vendor' }] }]),
      ),
    });
    return { data, model, site };
  }

  test('drafts from archived pages, and its draft counts only once a person approves it', async () => {
    const { data } = await studio(() =>
      answer(QUOTE, [{ cap: 'no-audit', page: 1, quote: 'We have had no audit yet.' }]),
    );
    expect((await start(data, [])).failures).toEqual([]);
    expect((await standing(data, 'oak')).evaluation).toBeNull();
    expect((await at(data, (context) => review(context, []))).lines).toContain(
      '  compliance    10  drafted 14: No security audit',
    );
    await sign(data, 'oak');
    expect(data.has(DRAFT)).toBe(false);
    // 16, 15, 12, 10, 9, 16. The model's word for the kind of its evidence is not taken.
    expect((await standing(data, 'oak')).evaluation).toMatchObject({
      rating: 65,
      signal_level: 'Tracked',
      model: 'local-2026-01-01',
    });
    expect((await start(data, [])).lines).toEqual([
      expect.stringContaining('Every tool has a fresh evaluation'),
    ]);
  });

  test('gets one chance to mend an invented quote, and otherwise leaves no draft', async () => {
    const { data, model } = await studio(() => answer('Oak is the best tool ever made.'));
    expect((await start(data, ['oak'])).failures[0]).toContain('is not on page 1');
    expect([data.has(DRAFT), model.requests.length]).toEqual([false, 2]);
    model.answer = ({ prompt }) =>
      prompt.includes('Mend these faults') ? answer(QUOTE) : { text: 'Oak seems fine.' };
    expect((await start(data, ['oak'])).failures).toEqual([]);
    expect((await start(data, ['oak'])).failures[0]).toContain('awaits review');
  });

  test('cannot lift a cap by leaving it out', async () => {
    const { data } = await studio(() => answer(QUOTE));
    const conditions = [{ cap: 'dormant', from: '2026-12-01', note: 'Invented.' }];
    await sign(data.write(DRAFT, handDraft('oak', SPREAD, { conditions })), 'oak');
    await start(data, ['oak']);
    expect(parse(data.read(DRAFT)).conditions).toEqual(conditions);
  });

  test('is not asked about a tool of its own maker, or with a page missing', async () => {
    const { data, model, site } = await studio(() => answer(QUOTE), ['oak', 'yew']);
    data.editYaml('data/tools/oak.yaml', (tool) => (tool.vendor = 'EXAMPLE MODELS, Inc.'));
    data.editYaml('lab/radar/gather.yaml', ({ tools }) =>
      tools.yew.pages.push({ url: `${site.url}/gone`, kind: 'independent' }),
    );
    expect((await start(data, ['oak', 'yew'])).failures.join('\n')).toMatch(
      /Only a person can evaluate it[^]*404/,
    );
    expect(model.requests).toEqual([]);
  });
});

test.each([
  ['OpenAI, Inc.', 'Open AI', true],
  ['Google DeepMind', 'Google', true],
  ['Google LLC', 'Google DeepMind', true],
  [undefined, 'Google', true],
  ['Metabase, Inc.', 'Meta, Inc.', false],
])('the vendor %s and the maker %s conflict: %s', (vendor, maker, conflicts) => {
  expect(conflictOf({ name: 'Oak', vendor }, [maker]) !== undefined).toBe(conflicts);
});

describe('a person', () => {
  test('fills in a form, and quotes a page that they saved', async () => {
    const data = bareRadar().write('saved.txt', 'Oak found every caller in our test.');
    await start(data, ['oak'], { author: 'Example Author' });
    expect(await data.problems()).toEqual([]);
    expect(await refusal(data, 'oak')).toMatch(/oak\.yaml:\d+: .*score/);
    const piece = {
      dimension: 'context',
      kind: 'independent',
      date: TODAY,
      source: 'Journal',
      url: 'https://journal.example/oak',
      quote: 'found every caller',
    };
    const mine = handDraft('oak', SPREAD);
    mine.evidence.push(piece);
    expect(await refusal(data.write(DRAFT, mine), 'oak')).toContain(
      'radar archive --url https://journal.example/oak',
    );
    await at(data, (context) =>
      archivePage(context, piece.url, { ...QUICK, file: data.path('saved.txt') }, TODAY),
    );
    expect(await refusal(data.replace(DRAFT, 'every caller', 'no caller'), 'oak')).toContain(
      'does not occur in',
    );
    expect(await refusal(data.write(DRAFT, mine), 'oak')).toBe('approved');
    expect(await data.problems()).toEqual([]);
  });

  test.each([
    [(one) => delete one.scores.context, 'no score for context'],
    [(one) => one.evidence.pop(), 'no evidence for interface'],
    [(one) => (one.scores.context.score = 21), 'from 1 to 20'],
    [(one) => delete one.evidence[0].note, 'needs a "note"'],
    [(one) => (one.date = '2026-12-11'), 'in the future'],
    [(one) => delete one.author, 'either "author"'],
    [(one) => (one.tool = 'yew'), 'named for it'],
    [(one) => (one.methodology = 'radar-0.9'), 'not in force'],
    [(one) => (one.conditions = [{ cap: 'no-audits', from: TODAY, note: 'x' }]), 'Did you mean "no-audit"?'],
    [
      (one) => Object.assign(one, { author: undefined, researcher: { model: 'm', makers: ['Oak'] } }),
      'Only a person',
    ],
  ])('cannot approve a draft that fails a gate (%#)', async (spoil, message) => {
    const one = handDraft('oak', SPREAD);
    spoil(one);
    const data = bareRadar().write(DRAFT, one);
    expect(await refusal(data, 'oak')).toContain(message);
    expect(data.has('data/radar/evaluations')).toBe(false);
  });

  test('may write any characters, and the approval still holds when it is read back', async () => {
    const awkward = fc.string({
      unit: fc.constantFrom(...' \n\r\t#:-"\'a1\u0085\u2028\uFEFF\0', 'word '.repeat(12)),
      maxLength: 14,
    });
    const conditions = fc.sample(awkward, { seed: 6, numRuns: 500 }).map((words, index) => ({
      cap: 'dormant',
      from: TODAY,
      note: index % 2 ? `${words}x` : `${words}x${words}`,
    }));
    const data = bareRadar().write(DRAFT, JSON.stringify(handDraft('oak', SPREAD, { conditions })));
    await sign(data, 'oak');
    expect(await data.problems()).toEqual([]);
  });

  test('cannot edit what was approved, but can revise it, which shows in its history', async () => {
    const data = bareRadar().write(DRAFT, handDraft('oak', SPREAD));
    await sign(data, 'oak');
    const path = 'data/radar/evaluations/oak-aces-1.yaml';
    const approved = data.read(path);
    for (const [from, to] of [
      ['score: 18', 'score: 19'],
      ['Example Reviewer', 'Example Other'],
    ])
      expect(await data.write(path, approved.replace(from, to)).problems()).toEqual([
        expect.stringContaining('was edited after'),
      ]);
    expect(await data.write(path, approved.replaceAll('\n', '\r\n')).problems()).toEqual([]);

    await start(data, ['oak'], { revise: true });
    expect((await sign(data, 'oak')).lines[0]).toContain('is the same as');
    await start(data, ['oak'], { revise: true });
    await sign(data.replace(DRAFT, 'score: 18', 'score: 19'), 'oak');
    expect((await standing(data, 'oak')).approvals).toMatchObject([
      { revision: 2, state: 'current', rescored: [{ dimension: 'autonomy', from: 18, to: 19 }], edited: [] },
      { revision: 1, state: 'replaced' },
    ]);
  });
});

// Of 30 scores, 18 in the band have p = 0.021, and 19 have p = 0.008.
test.each([
  [5, 18, 'approved'],
  [5, 19, '19 of its 30 scores lie in 11–13'],
  [4, 24, 'approved'],
])('a batch of %i with %i middling scores, approved together or not: %s', async (size, middling, outcome) => {
  const tools = ['a', 'b', 'c', 'd', 'e'].slice(0, size);
  const data = bareRadar(tools);
  for (const [row, tool] of tools.entries())
    data.write(
      `data/radar/drafts/${tool}.yaml`,
      handDraft(
        tool,
        DIMENSIONS.map((_, column) => (6 * row + column < middling ? 11 + (column % 3) : 14)),
      ),
    );
  expect(await refusal(data, 'a')).toContain(outcome);
  expect(await refusal(data, ...tools.slice(1))).toContain(outcome);
  expect(await data.problems()).toEqual([]);
});
