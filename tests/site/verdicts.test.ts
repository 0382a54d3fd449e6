/** Whatever says that one tool is above another says what the published ranks do. */
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { closePages, openPage, overflow, sharedBrowser } from '../support/browser.ts';
import { serveSite, succeed } from '../support/cli.ts';
import { Board, checked } from '../support/dataset.ts';
import { breaches, publishOn } from '../support/ledger.ts';
import { documentOf } from '../support/links.ts';

const HARD = [0.9, 0.5, 0.8, 0.6, 0.95, 0.4, 0.7, 0.85];
const NOISE = [0.03, -0.03, 0.02, -0.02, -0.03, 0.03, -0.02, 0.02];
const TOOLS = {
  a: HARD,
  b: HARD.map((value, task) => value - 0.01 + NOISE[task]),
  // Always worse than A: their intervals overlap, yet on the same tasks it is plainly behind.
  c: HARD.map((value) => value - 0.2),
  // Ahead of E by less than a page's one decimal.
  d: HARD.map((_, task) => (task === 0 ? 0.0024 : 0)),
  e: HARD.map(() => 0),
  // Too few tasks for a rank.
  f: [1, 1, 1],
};

const FAR = ['ad', 'ae', 'bd', 'be', 'cd', 'ce'];

/** `above` has each pair that the rule parts. The margins are from Python's `statistics` and SciPy's t. */
const BOARDS = [
  {
    rules: {},
    above: FAR,
    places: ['=1', '=1', '=1', '=4', '=4'],
    headline: 'A, B and C share first place: the evidence cannot tell them apart.',
    badge: 'Tied 1st of 5',
    grounds: /^A leads by 20\.00, and needed more than [\d.]+ for their intervals not to overlap\./,
  },
  {
    rules: { ties: 'paired' },
    above: ['ac', 'bc', ...FAR],
    places: ['=1', '=1', '3', '=4', '=4'],
    headline: 'A and B share first place: the evidence cannot tell them apart.',
    badge: '3rd of 5',
    grounds:
      /^A leads by 20\.00, and needed more than 12\.14\. Of 8 shared tasks, A wins 8, ties 0 and loses 0\.$/,
  },
  {
    rules: { ties: 'paired', show: 'positions' },
    above: ['ac', 'bc', ...FAR],
    places: ['1 (1–2)', '2 (1–2)', '3 (3–3)', '4 (4–5)', '5 (4–5)'],
    headline: 'A leads with 71.3, but 1 other tool could be first.',
    badge: '3rd (3–3) of 5',
    grounds: /needed more than 12\.14\./,
  },
];

const RANKED = ['a', 'b', 'c', 'd', 'e'];
const PAIRS = RANKED.flatMap((first, at) => RANKED.slice(at + 1).map((second) => first + second));

afterEach(closePages);

describe.each(BOARDS)('a board with $rules', ({ rules, above, places, headline, badge, grounds }) => {
  let data, server;
  beforeAll(async () => {
    data = new Board({ tasks: HARD.length, floor: 0, ...rules });
    for (const [tool, values] of Object.entries(TOOLS)) data.run(tool, checked(values));
    await publishOn(data, '2026-01-02');
    server = await serveSite(data);
  });
  afterAll(() => server?.stop());

  const hasPositions = rules.show === 'positions';
  const textsIn = (path, selector) =>
    [...documentOf(data.read(`dist/${path}index.html`)).querySelectorAll(selector)].map(({ textContent }) =>
      textContent.trim().replace(/\s+/g, ' '),
    );
  const verdictOn = (pair) =>
    above.includes(pair)
      ? `${pair[0]} is above ${pair[1]}.`
      : `The evidence cannot tell ${pair[0]} from ${pair[1]}.`;
  const named = (text) => text.replace(/\b[a-f]\b/g, (id) => id.toUpperCase());

  it('has the ranges that those verdicts give, and frozen pages that verify', async () => {
    const count = (tool, side) => above.filter((pair) => pair[side] === tool).length;
    expect(data.json('dist/data/jobs/job.json').standings.map(({ rank_range }) => rank_range)).toEqual([
      ...RANKED.map((tool) => [1 + count(tool, 1), RANKED.length - count(tool, 0)]),
      null,
    ]);
    expect(await breaches(data)).toEqual([]);
  });

  it('has the same headline and places on its page, frozen and embedded, in a badge and in a terminal', async () => {
    for (const path of ['jobs/job/', 'editions/2026-01-02/jobs/job/', 'jobs/job/embed/']) {
      expect(textsIn(path, 'main')[0]).toContain(headline);
      expect(textsIn(path, '.board td.rank').slice(0, 5)).toEqual(places);
    }
    for (const path of ['jobs/job/badges/c.svg', 'tools/c/index.html', 'jobs/job/compare/index.html'])
      expect(data.read(`dist/${path}`)).toContain(badge);
    const printed = await succeed(['score', '--root', data.root]);
    expect([...printed.matchAll(/^ *(\S.*?) {2}[A-E] /gm)].map(([, place]) => place)).toEqual(places);
    const csv = data.read('dist/data/jobs/job.csv').trim().split('\n');
    expect(csv.map((line) => line.split(',')[csv[0].split(',').indexOf('position')])).toEqual([
      'position',
      '1',
      '2',
      '3',
      '4',
      '5',
      '',
    ]);
  });

  it('has those verdicts in its table of pairs, and in a file unless it shows positions', () => {
    const rows = textsIn('jobs/job/compare/', '#pairs tbody tr').filter((row) => row.includes('above'));
    expect(rows.map((row) => row.replace(/^(.) against (.)[^]*/, '$1$2').toLowerCase()).sort()).toEqual(
      above.toSorted(),
    );
    expect(data.has('dist/jobs/job/pairs.json')).toBe(!hasPositions);
    if (hasPositions) return;
    const parted = data.json('dist/jobs/job/pairs.json').pairs.filter(({ verdict }) => verdict?.above);
    expect(parted.map(({ tools }) => tools.join('')).sort()).toEqual(above.toSorted());
  });

  it('has them in `explain`, which gives the same estimate as the page', async () => {
    const explained = {};
    for (const tool of ['a', 'c', 'd', 'b'])
      explained[tool] = await succeed(['explain', 'job', tool, '--root', data.root]);
    for (const pair of PAIRS) expect(explained[pair[0]]).toContain(verdictOn(pair));
    // With SciPy's t, the margin first falls below 1 at 150 tasks.
    const estimate =
      'If the lead of 1.00 held, it would take about 150 tasks in all to part a from b. The job has 8.';
    expect(explained.b.includes(estimate)).toBe(rules.ties === 'paired');
    expect(textsIn('jobs/job/', '.close-pair')).toEqual(rules.ties === 'paired' ? [named(estimate)] : []);
  });

  it('has them for any tools chosen in a browser, on a phone', { tags: ['chromium'] }, async () => {
    const page = await openPage(await sharedBrowser(), `${server.url}jobs/job/`, {
      viewport: { width: 360, height: 740 },
    });
    expect(await overflow(page)).toBe(0);
    const compare = async (tools, verdicts) => {
      await page.goto(`${server.url}jobs/job/compare/?tools=${tools}`);
      await expect
        .poll(() => page.locator('.verdicts b').allInnerTexts(), { timeout: 20_000 })
        .toEqual(verdicts);
      return page
        .locator('.verdicts p')
        .evaluateAll((all) => all.map((one) => one.lastChild.textContent.trim()));
    };
    const four = await compare('d,c,b,a', ['ab', 'ac', 'ad', 'bc', 'bd', 'cd'].map(verdictOn).map(named));
    expect(four[1]).toMatch(grounds);
    const three = await compare('f,e,d', [
      named(verdictOn('de')),
      'There is no verdict on D and F.',
      'There is no verdict on E and F.',
    ]);
    expect(three[0]).toMatch(/^D leads by 0\.03, /);
    expect(three[1]).toBe('F has no rank. Of 3 shared tasks, D wins 0, ties 0 and loses 3.');
    expect(page.faults).toEqual([]);
  });
});
