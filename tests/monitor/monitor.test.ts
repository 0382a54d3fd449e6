import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { publish } from '../../src/core/ledger/publish.ts';
import { METHODS } from '../../src/methods/index.ts';
import { reportMarkdown } from '../../src/methods/lab/facts/report.ts';
import { freeze } from '../../src/site/freeze.ts';
import { openSite } from '../../src/site/site.ts';
import { sha256 } from '../support/folder.ts';
import { html, monitor, PRICING, PRIVACY, startVendor, watchedVendor } from './vendor.ts';

const SNAPSHOTS = 'data/monitor/snapshots';
const found = ({ findings }) => findings.map(({ kind, claim }) => `${kind} ${claim.label}`);
const answer = (status, headers, body) => (response) => response.writeHead(status, headers).end(body);

describe('archiving', () => {
  test('the same words in other markup add no snapshot, and move no date but that of the check', async () => {
    const { board, pages } = await watchedVendor();
    pages['/privacy'] =
      `<script>track(1)</script><div>${PRIVACY.join(' <br>').replace('never', '<b>never</b>')}</div>`;
    const before = board.hashes();
    const { privacy } = await monitor(board, '2026-02-01');
    expect([privacy.outcome, privacy.findings]).toEqual(['unchanged', []]);
    expect(reportMarkdown([privacy])).toContain('snapshot: privacy/first.txt');
    expect(board.hashes()).toEqual({ ...before, 'data/monitor/pages.json': expect.any(String) });
    expect(board.json('data/monitor/pages.json').pages[privacy.url].texts).toMatchObject([
      { snapshot: 'privacy/first.txt', first_seen: '2026-01-01', last_seen: '2026-02-01' },
    ]);
    expect((await board.score()).asOf).toBe('2026-01-01');
  });

  test('a new text is archived once, with its HTML and both hashes, and `check` holds it to them', async () => {
    const { board, pages } = await watchedVendor();
    const lines = PRIVACY.with(1, 'We may train on your recordings.');
    pages['/privacy'] = html(lines);
    const facts = board.read('data/facts/a.yaml');
    const { text } = (await monitor(board, '2026-02-01')).privacy;
    const packed = readFileSync(board.path(`${SNAPSHOTS}/${text.snapshot.replace('.txt', '.html.gz')}`));
    expect(board.read(`${SNAPSHOTS}/${text.snapshot}`)).toBe(`${lines.join('\n')}\n`);
    expect(gunzipSync(packed).toString()).toBe(html(lines));
    expect(text).toMatchObject({ sha256: sha256(`${lines.join('\n')}\n`), html_sha256: sha256(packed) });

    const archived = board.hashes(SNAPSHOTS);
    const again = (await monitor(board, '2026-02-02')).privacy;
    expect([again.outcome, found(again)]).toEqual([
      'unchanged',
      ['vanished training: never', 'reread audit: not_stated'],
    ]);
    pages['/privacy'] = html(PRIVACY);
    expect((await monitor(board, '2026-02-03')).privacy).toMatchObject({
      outcome: 'changed',
      text: { snapshot: 'privacy/first.txt' },
    });
    expect(board.hashes(SNAPSHOTS)).toEqual(archived);
    expect(board.read('data/facts/a.yaml')).toBe(facts);

    expect(await board.problems()).toEqual([]);
    board.replace(`${SNAPSHOTS}/${text.snapshot}`, 'may', 'never');
    expect(await board.problems()).toEqual([
      expect.stringMatching(/^data\/monitor\/pages.json:\d+: .* has the hash/),
    ]);
  });
});

test('a redacted snapshot takes its HTML with it, and is not archived again unasked', async () => {
  const { board, pages, url } = await watchedVendor();
  const path = `${SNAPSHOTS}/privacy/first`;
  board.write('data/corrections/gone.yaml', {
    date: '2026-01-02',
    reason: 'Invented.',
    redacts: [`${path}.txt`],
  });
  board.write(`${path}.html.gz`, 'html').remove(`${path}.txt`);
  expect(await board.problems()).toEqual([expect.stringMatching(/first.html.gz:1: .*Delete it too/)]);
  board.remove(`${path}.html.gz`);
  const only = { url: `${url}/privacy` };
  expect((await monitor(board, '2026-02-01', only)).privacy.outcome).toBe('unchanged');
  pages['/privacy'] = html(PRIVACY.slice(0, 3));
  expect((await monitor(board, '2026-02-02')).privacy.reason).toMatch(/redacted/);
  expect(board.hashes(`${SNAPSHOTS}/privacy`)).toEqual({});
  expect(found((await monitor(board, '2026-02-03', only)).privacy)).toEqual(['vanished gdpr: dpa']);
});

test('a check makes no edition, even one that finds a change', async () => {
  const { board, pages } = await watchedVendor();
  const edition = async (asOf) =>
    (
      await publish({
        methods: METHODS,
        root: board.root,
        asOf,
        freeze: (freezing) => freeze(freezing, METHODS),
      })
    ).id;
  expect(await edition('2026-01-01')).toBe('2026-01-01');
  pages['/privacy'] = html(PRIVACY.slice(0, 3));
  await monitor(board, '2026-03-01');
  expect(await edition('2026-03-01')).toBe(null);
});

describe('the report', () => {
  test('names each vanished quote and changed price with its line and a diff', async () => {
    const { board, pages, url } = await watchedVendor();
    pages['/privacy'] = html(PRIVACY.with(1, 'We may train on your recordings.'));
    pages['/pricing'] = html(PRICING.with(1, '$100').with(4, '$45 a month'));
    const { stdout, exitCode } = await board.cli('monitor', '--delay', '0');
    const section = (heading) => new RegExp(`${heading}\\n.*?(?=\\n\\n[A-Z]{3}|$)`, 's').exec(stdout)[0];
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/^Checked 2 pages: 2 changed. 3 quotes are gone./);
    expect(section('PRICE CHANGES ON A TESTED PLAN')).toMatch(
      /a, Pro: \$10 per month.*\n- Pro \$10 Every.*\n\+ Pro \$100 Every/s,
    );
    expect(section('PRICE CHANGES ON A TESTED PLAN')).not.toContain('Team');
    expect(section('OTHER PRICE CHANGES')).toMatch(/\n\+ .* Team \$45 a month$/);
    expect(section('QUOTES THAT VANISHED').split('\n').slice(3)).toEqual([
      'data/facts/a.yaml:2: a, training: never',
      `  ${url}/privacy`,
      '  Quote: We never train on your recordings.',
      '- Privacy at Acme We never train on your recordings. Questions go to the',
      '+ Privacy at Acme We may train on your recordings. Questions go to the',
    ]);
  });

  test('notices a price that has only moved to another plan', async () => {
    const { board, pages } = await watchedVendor();
    pages['/pricing'] = html([...PRICING.slice(0, 3), 'Solo', '$40 a month', 'Team', '$90 a month']);
    expect(found((await monitor(board, '2026-02-01')).pricing)).toEqual(['nearby Team: $40 per month']);
  });

  test("keeps a page's words inside a fence, and fits a pull request", async () => {
    const { board, pages } = await watchedVendor();
    pages['/privacy'] = html([...PRIVACY, '```', '@everyone &lt;img src=x&gt;']);
    const { privacy } = await monitor(board, '2026-02-01');
    const markdown = reportMarkdown(Array(500).fill(privacy));
    expect(reportMarkdown([privacy])).toContain('@everyone');
    expect(reportMarkdown([privacy]).replace(/^```diff\n.*?^ {0,3}```$/gms, '')).not.toMatch(
      /@everyone|<img|```/,
    );
    expect(markdown.length).toBeLessThan(65_536);
    expect(markdown).toMatch(/no room for \d+ more/);
  });
});

describe('a failed check', () => {
  const type = { 'content-type': 'text/html' };
  test.each([
    ['an empty page', '<html><body> </body></html>', /no text/],
    ['a shell', '<noscript>Enable JavaScript.</noscript><div id="app">Loading…</div>', /empty shell/],
    [
      'a challenge sent as 200',
      '<h1>acme.example</h1><p>Verifying you are human. This may take a few seconds.',
      /bot challenge/,
    ],
    ['a challenge named in a header', answer(403, { 'cf-mitigated': 'challenge' }, 'Hello'), /bot challenge/],
    ['an error sent as 200', '<h1>Page not found</h1>', /error or sign-in/],
    ['a missing page', undefined, /404 Not Found/],
    ['a PDF', answer(200, { 'content-type': 'application/pdf' }, '%PDF-1.7'), /application\/pdf/],
    ['an unnamed encoding', Buffer.from('<p>Vie privée', 'latin1'), /not UTF-8/],
    [
      'a page that unpacks past the limit',
      answer(200, { ...type, 'content-encoding': 'gzip' }, gzipSync('a'.repeat(11 << 20))),
      /10 MiB/,
    ],
    ['endless nesting', '<div>'.repeat(5000), /nested deeper/],
    ['a loop', answer(302, { location: '/privacy' }), /more than 5 times/],
    ['a broken connection', (response) => response.destroy(), /could not be reached/],
  ])('%s leaves the last snapshot standing, and marks no fact', async (_, page, reason) => {
    const { board, pages } = await watchedVendor();
    pages['/privacy'] = page;
    const archived = board.hashes(SNAPSHOTS);
    const { privacy, pricing } = await monitor(board, '2026-02-01');
    expect(privacy).toEqual({
      url: privacy.url,
      outcome: 'failed',
      reason: expect.stringMatching(reason),
      since: '2026-02-01',
    });
    expect(pricing.outcome).toBe('unchanged');
    expect(board.hashes(SNAPSHOTS)).toEqual(archived);
  });

  test('a body that never ends is given up, and the failure lasts until a check succeeds', async () => {
    const { board, pages, url } = await watchedVendor();
    const only = { url: `${url}/privacy` };
    pages['/privacy'] = (response) => response.writeHead(200, type).write('<p>We');
    expect((await monitor(board, '2026-02-01', { ...only, timeout: 0.2 })).privacy.reason).toMatch(
      /longer than 0.2 s/,
    );
    pages['/privacy'] = undefined;
    const { stdout, exitCode } = await board.cli('monitor', '--json', '--delay', '0');
    expect([exitCode, JSON.parse(stdout).pages[1].since]).toEqual([1, '2026-02-01']);
    pages['/privacy'] = html(PRIVACY);
    await monitor(board, JSON.parse(stdout).date, only);
    expect(board.read('data/monitor/pages.json')).not.toContain('failure');
  });

  test('a long page that has shrunk to its menu fails, unless a person accepts it', async () => {
    const { board, pages, url } = await watchedVendor();
    pages['/privacy'] = html([...PRIVACY, 'More terms apply. '.repeat(100)]);
    await monitor(board, '2026-02-01');
    pages['/privacy'] = '<nav>Home Product Careers</nav><main></main>';
    expect((await monitor(board, '2026-02-02')).privacy.reason).toMatch(/shrunk/);
    expect(
      (await monitor(board, '2026-02-02', { url: `${url}/privacy`, accept: true })).privacy.outcome,
    ).toBe('changed');
  });
});

describe('manners', () => {
  test('it names itself, reads robots.txt once and obeys it, also after a redirect', async () => {
    const { board, pages, requests } = await watchedVendor();
    pages['/robots.txt'] = 'User-agent: *\nAllow: /\n\nUser-agent: ledgerboard\nDisallow: /priv';
    pages['/pricing'] = answer(301, { location: '/private-prices' });
    const { privacy, pricing } = await monitor(board, '2026-02-01');
    expect([privacy.reason, pricing.reason]).toEqual(['robots.txt forbids it.', 'robots.txt forbids it.']);
    expect(requests.map(({ path }) => path)).toEqual(['/robots.txt', '/pricing']);
    expect(requests[1].agent).toMatch(/^Ledgerboard\/\S+ \(\+https:\/\/boards.example\/\)$/);
  });

  test("a robots.txt that redirects to another host gives this host's rules", async () => {
    const { board, pages } = await watchedVendor();
    const other = await startVendor({ '/rules.txt': 'User-agent: *\nDisallow: /privacy' });
    pages['/robots.txt'] = answer(301, { location: `${other.url}/rules.txt` });
    const { privacy, pricing } = await monitor(board, '2026-02-01');
    expect([privacy.reason, pricing.outcome]).toEqual(['robots.txt forbids it.', 'unchanged']);
    expect(other.requests.map(({ path }) => path)).toEqual(['/rules.txt']);
    other.pages['/rules.txt'] = answer(500, {});
    expect((await monitor(board, '2026-02-02')).pricing.reason).toMatch(/robots.txt is 500/);
    delete other.pages['/rules.txt'];
    expect((await monitor(board, '2026-02-03')).privacy.outcome).toBe('unchanged');
  });

  test("a key on a page is in neither the snapshot's text nor its HTML", async () => {
    const key = 'vk-Zq81xT4mW7pLd03';
    vi.stubEnv('VENDOR_API_KEY', key);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { board, pages } = await watchedVendor();
    pages['/pricing'] = html([...PRICING, `Your key is ${key}.`]);
    const path = `data/monitor/snapshots/${(await monitor(board, '2026-02-01')).pricing.text.snapshot}`;
    expect(board.read(path)).toContain('Your key is [secret].');
    const source = gunzipSync(readFileSync(board.path(path.replace(/txt$/, 'html.gz'))));
    expect(source.toString()).toContain('Your key is [secret].');
  });

  test('it follows a redirect on the same host only', async () => {
    const { board, pages } = await watchedVendor();
    const other = await startVendor({ '/': html(PRICING) });
    pages['/legal'] = pages['/privacy'];
    pages['/privacy'] = answer(308, { location: 'legal' });
    pages['/pricing'] = answer(302, { location: other.url });
    const { privacy, pricing } = await monitor(board, '2026-02-01');
    expect([privacy.outcome, pricing.reason, other.requests]).toEqual([
      'unchanged',
      expect.stringMatching(/another host/),
      [],
    ]);
  });

  test('it comes back after a short Retry-After, and leaves a host that asks for a long one', async () => {
    const { board, pages, requests } = await watchedVendor();
    pages['/pricing'] = (response) => {
      pages['/pricing'] = html(PRICING);
      response.writeHead(429, { 'retry-after': '0' }).end();
    };
    expect((await monitor(board, '2026-02-01')).pricing.outcome).toBe('unchanged');
    pages['/pricing'] = answer(503, { 'retry-after': '3600' });
    requests.length = 0;
    expect((await monitor(board, '2026-02-02')).privacy.reason).toMatch(/pause of 3600 s/);
    expect(requests.map(({ path }) => path)).toEqual(['/robots.txt', '/pricing']);
  });
});

test("a tool's page flags a fact by its last check, and the tool's record does not change", async () => {
  const { board, pages } = await watchedVendor();
  const make = async (address, asOf) =>
    (await openSite({ methods: METHODS, root: board.root, asOf })).resources.get(address).make();
  const flags = async (asOf) =>
    (await make('/tools/a/', asOf))
      .split('<th scope="row">')
      .filter((row) => row.includes('Official page'))
      .map(
        (row) =>
          row
            .match(/Last confirmed on [\d-]+|(Quote gone|Page changed) since [\d-]+|Due for a re-check/g)
            ?.join('; ') ?? '',
      );
  const record = await make('/data/tools/a.json');
  expect(await flags('2026-01-31')).toEqual(Array(5).fill(''));
  expect(await flags('2026-02-01')).toEqual(Array(5).fill('Due for a re-check'));

  pages['/privacy'] = html(PRIVACY.toSpliced(1, 1));
  pages['/pricing'] = '';
  await monitor(board, '2026-03-01');
  expect(await flags()).toEqual([
    'Quote gone since 2026-03-01; Due for a re-check',
    'Last confirmed on 2026-03-01',
    'Page changed since 2026-03-01; Due for a re-check',
    'Due for a re-check',
    'Due for a re-check',
  ]);
  expect(await flags('2026-01-31')).toEqual(Array(5).fill(''));
  expect(await make('/data/tools/a.json')).toBe(record);
});
