/** A year of a leaderboard, in a real git repository. */
import { cpSync, readdirSync, renameSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { DOMParser } from 'linkedom';
import { beforeAll, describe, expect, it } from 'vitest';
import { canonicalJson } from '../../src/base/digest.ts';
import { editionText } from '../../src/core/ledger/edition.ts';
import { sharedBrowser, openPage, overflow, violations } from '../support/browser.ts';
import { startServer } from '../support/cli.ts';
import { Board, checked, methodologyOf, repeated } from '../support/dataset.ts';
import { Folder, sha256 } from '../support/folder.ts';
import { breaches, copyOf, gitIn, otherRelease, publishOn, standingsOf } from '../support/ledger.ts';
import { checkLinks, documentOf, textOf } from '../support/links.ts';

const category = {
  retest_days: 120,
  weights: { accuracy: 9, other: 1 },
  rubrics: { other: { dpa: { offered: 1 } } },
};
const OUTPUT = 'data/test_runs/2026-01-05-birch/outputs/a.txt';
const REDACTED_PAGE = '2026-01-05/tools/cedar/index.html';

const data = new Board({ tasks: 20, category });
const git = gitIn(data);
const firstBytes = {};
const said = {};
let mergedEitherWay, firstVersionPage;

function run(tool, value, date) {
  const results = repeated(checked(Array(20).fill(value), { output: 'outputs/a.txt' }), 3);
  data.run(tool, results, { date, files: { 'outputs/a.txt': `Words of ${tool} on ${date}.` } });
}

async function publish(date, how = () => publishOn(data, date)) {
  said[date] = await how();
  for (const [path, hash] of Object.entries(data.hashes('data/editions'))) firstBytes[path] ??= hash;
  git.commit(`Publish ${date}`);
}

function pullRequest(branch, change) {
  git('switch', '-qc', branch, 'main');
  change();
  git.commit(branch);
  git('switch', '-q', 'main');
}

beforeAll(async () => {
  git('init', '-qb', 'main');
  data.write('.gitignore', 'dist/\ndata/tools.db\n').tool('cedar', { name: 'Cedar <b>&]]>' });
  for (const [tool, value] of [
    ['alder', 0.9],
    ['birch', 0.7],
    ['cedar', 0.5],
  ]) {
    run(tool, value, '2026-01-05');
    data.facts(tool, [{ item: 'dpa', answer: 'not_stated' }]);
  }
  await publish('2026-01-05');
  await data.cli('build', '--base', '/boards/');
  firstVersionPage = data.read('dist/editions/2026-01-05/methodology/m/1/index.html');

  pullRequest('new-tool', () => run('damson', 0.3, '2026-02-01'));
  pullRequest('re-test', () => run('birch', 0.1, '2026-02-02'));
  const other = copyOf(data);
  for (const branch of ['re-test', 'new-tool']) gitIn(other)('merge', '-q', '--no-ff', '-m', branch, branch);
  await publishOn(other, '2026-02-03');
  // Its editor touches a published file by mistake, and restores it.
  git('switch', '-q', 'new-tool');
  gitIn(data.replace('lab/methodologies/m-1.yaml', 'Things', 'Trees')).commit('Mend a typo');
  git('revert', '--no-edit', 'HEAD');
  git('switch', '-q', 'main');
  git('merge', '-q', '--no-ff', '-m', 'Merge', 'new-tool');
  git('merge', '-q', '--squash', 're-test');
  git.commit('Squash');
  await publish('2026-02-03');
  mergedEitherWay = [other.hashes('data/editions'), data.hashes('data/editions')];

  // This one is opened before an edition, and rebased over it.
  pullRequest('vendor', () => {
    data.facts('alder', [{ item: 'dpa', answer: 'offered' }]);
    data.write('data/corrections/dpa.yaml', {
      date: '2026-05-20',
      reason: 'The vendor showed us its agreement.',
      tools: ['alder'],
    });
  });
  await publish('2026-05-06');
  git('rebase', '-q', 'main', 'vendor');
  git('switch', '-q', 'main');
  git('merge', '-q', '--ff-only', 'vendor');
  await publish('2026-05-20');

  renameSync(data.path('data/tools/birch.yaml'), data.path('data/tools/betula.yaml'));
  data.tool('betula', { name: 'Betula', former_ids: ['birch'] });
  run('alder', 0.8, '2026-07-01');
  await publish('2026-07-01');

  data.write(
    'lab/methodologies/m-2.yaml',
    methodologyOf({
      version: '2',
      effective: '2026-08-01',
      category: { ...category, weights: { accuracy: 1, other: 1 } },
    }),
  );
  data.write('data/corrections/typo.yaml', {
    date: '2026-08-01',
    reason: 'For "Things" read "Trees".',
    erratum: 'm-1',
  });
  await publish('2026-08-01');

  data.remove(OUTPUT);
  data.remove(`data/editions/${REDACTED_PAGE}`);
  data.write('data/corrections/privacy.yaml', {
    date: '2026-09-10',
    reason: 'It named a patient.',
    redacts: [OUTPUT, `data/editions/${REDACTED_PAGE}`],
  });
  await publish('2026-09-10');

  const restyled = otherRelease((release) => {
    release
      .replace('lib/assets/site.css', '#fffefb', '#ffffff')
      .replace(
        'lib/methods/lab/pages/templates/JobDimensions.astro.js',
        'What makes the score',
        'The parts of the score',
      );
  });
  await publish('2026-12-28', () => restyled(data, 'publish', '--as-of', '2026-12-28'));
  await restyled(data, 'build', '--base', '/boards/');
});

const page = (address) => data.read(`dist${address}index.html`);

it("gives the same edition whichever editor's pull request is merged first", () => {
  expect(mergedEitherWay[0]).toEqual(mergedEitherWay[1]);
});

it('says why each number moved', () => {
  expect(standingsOf(said['2026-02-03'])).toContain(
    'BIRCH fell from 2nd to 4th: new run of 2026-02-02, the move of DAMSON, Accuracy 7.3 → 1.9, score 66.7 → 18.1',
  );
  expect(standingsOf(said['2026-05-06'])[0]).toMatch(/^ALDER turned STALE: ageing/);
  expect(standingsOf(said['2026-05-20'])).toEqual([
    expect.stringMatching(/new facts on "Dpa", correction of 2026-05-20 .*Other 1\.0 → 10\.0/),
  ]);
  expect(standingsOf(said['2026-07-01'])).toContainEqual(
    expect.stringMatching(/^Betula .*renamed from BIRCH/),
  );
  expect(standingsOf(said['2026-09-10'])).toContainEqual(
    expect.stringMatching(/^Cedar.* left the ranking: ageing/),
  );
});

it('keeps the first bytes of every frozen file, in git and on the site', () => {
  const { [REDACTED_PAGE]: redacted, ...kept } = firstBytes;
  expect(data.hashes('data/editions')).toEqual(kept);
  expect(data.hashes('dist/editions')).toMatchObject(kept);
  expect(textOf(data.read(`dist/editions/${REDACTED_PAGE}`))).toContain(
    `Redacted on 2026-09-10: It named a patient. Its SHA-256 was ${redacted}.`,
  );
  expect(page('/editions/2026-01-05/methodology/m/1/')).toBe(firstVersionPage);
  expect(
    [page('/editions/2026-09-10/jobs/job/'), page('/editions/2026-12-28/jobs/job/')].map((html) =>
      html.includes('The parts of the score'),
    ),
  ).toEqual([false, true]);
});

it('passes verify --history, which reports the redactions', async () => {
  const { exitCode, stdout } = await data.cli('verify', '--history');
  expect([exitCode, stdout]).toEqual([
    0,
    expect.stringMatching(
      /chain of 8 editions is whole[^]*7 records follow[^]*Redacted: .*a\.txt[^]*None of \d+ commits/,
    ),
  ]);
});

it('diffs editions, dates and commits', async () => {
  const changes = async (...sides) =>
    JSON.parse((await data.cli('diff', ...sides, '--format', 'json')).stdout).changes;
  expect((await changes('2026-01-05', '2026-07-15')).find(({ tool }) => tool === 'betula')).toMatchObject({
    from: { score: 66.7, rank: 2 },
    to: { score: 18.1, rank: 4 },
  });
  expect((await changes('re-test~1', 're-test')).find(({ tool }) => tool === 'birch').causes).toEqual([
    'new_run',
  ]);
  expect(await changes()).toEqual([]);
  expect(
    git('diff', '-U0', 'HEAD^{/Publish 2026-05-06}', 'HEAD^{/Publish 2026-05-20}', '--', 'data/exports/jobs'),
  ).toMatch(/^- +"score": 82\.9,\n\+ +"score": 91\.9,$/m);
});

describe('the site', () => {
  it('has no broken link, frozen pages and feeds included', () => {
    // The notice at a redacted page's address has none of that page's fragments.
    const { broken } = checkLinks(data.path('dist'), '/boards/');
    expect(broken.filter((link) => !/2026-01-05.*tools\/cedar\/#job$/.test(link))).toEqual([]);
    for (const path of ['feed.xml', 'jobs/job/feed.xml']) {
      const entries = [
        ...new DOMParser().parseFromString(data.read(`dist/${path}`), 'text/xml').querySelectorAll('entry'),
      ];
      const links = entries.map((entry) =>
        entry.querySelector('link').getAttribute('href').replace('https://boards.example/boards', 'dist'),
      );
      expect([links.length, links.filter((link) => !data.has(`${link}index.html`))]).toEqual([8, []]);
      expect(data.read(`dist/${path}`)).not.toContain('<b>');
    }
  });

  it('shows corrections, errata, redactions and the last change', () => {
    expect(textOf(page('/tools/alder/'))).toMatch(
      /Last changed in the edition 2026-12-28.*Corrections ?2026-05-20 ?The vendor showed us/,
    );
    expect(textOf(page('/methodology/m/'))).toContain('Version 1: For "Things" read "Trees".');
    expect(textOf(page('/runs/2026-01-05-birch/'))).toContain(
      `It named a patient. Its SHA-256 was ${sha256('Words of birch on 2026-01-05.')}`,
    );
    expect(textOf(page('/methodology/m/2/'))).toMatch(
      /Cedar.*50\.5 ?32\.5.*Weight of Accuracy Changed ?90% ?50%/,
    );
    expect(textOf(page('/methodology/m/2/'))).not.toContain('Betula');
    expect(data.read('dist/_headers')).toContain(
      '/boards/editions/:id/*\n  Cache-Control: public, max-age=31536000, immutable',
    );
  });

  it("continues a renamed tool's history, and joins no scores across methodology versions", () => {
    expect(page('/tools/birch/')).toContain('url=../betula/');
    const chart = documentOf(page('/tools/betula/')).querySelector('.trend');
    // Version 1: it enters, is re-tested, is renamed. Version 2: it is rescored, rises as Cedar expires, expires.
    expect([chart.querySelectorAll('circle').length, chart.querySelectorAll('line').length]).toEqual([6, 4]);
  });

  it('says "preview" on just the pages that an unpublished change touches', async () => {
    const draft = copyOf(data).editYaml('data/tools/damson.yaml', (tool) => (tool.name = 'Plum'));
    await draft.cli('build');
    const isPreview = (folder) => (address) =>
      /preview/i.test(textOf(folder.read(`dist${address}index.html`)));
    const addresses = ['/', '/jobs/job/', '/tools/damson/', '/tools/alder/', '/methodology/m/2/'];
    expect([addresses.filter(isPreview(draft)), addresses.filter(isPreview(data))]).toEqual([
      addresses.slice(0, 3),
      [],
    ]);
  });

  it(
    'leads from a living page to its frozen copy and back, and frozen pages pass axe-core',
    { tags: ['chromium'] },
    async () => {
      const [browser, server] = await Promise.all([
        sharedBrowser(),
        startServer(['preview', '--root', data.root]),
      ]);
      try {
        const tab = await openPage(browser, `${server.url}jobs/job/`, {
          viewport: { width: 360, height: 740 },
        });
        await tab.getByRole('link', { name: 'Cite this' }).click();
        await tab.getByText('Published on 2026-12-28').getByRole('link').click();
        await tab.waitForURL(`${server.url}jobs/job/`);
        const frozen = ['', 'jobs/job/', 'tools/alder/', 'methodology/m/2/'].map(
          (path) => `editions/2026-08-01/${path}`,
        );
        for (const [index, address] of [
          ...frozen,
          'methodology/m/2/',
          'changes/',
          'tools/betula/',
        ].entries()) {
          await tab.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
          await tab.goto(server.url + address);
          expect([address, await overflow(tab), await violations(tab), tab.faults]).toEqual([
            address,
            0,
            [],
            [],
          ]);
        }
        await tab.goto(pathToFileURL(data.path('data/editions/2026-01-05/jobs/job/index.html')).href);
        expect(await tab.evaluate('getComputedStyle(document.body).backgroundColor')).toBe(
          'rgb(255, 254, 251)',
        );
      } finally {
        server.stop();
      }
    },
  );
});

describe('tampering is caught and named:', () => {
  const E = 'data/editions';
  const append = (path) => (copy) => copy.write(path, `${copy.read(path)} `);

  /** Changes a score in one edition, and makes every hash from there on agree. */
  function forge(copy, id, cover = {}) {
    const record = { ...copy.json(`${E}/${id}/jobs/job/record.json`), ...cover };
    record.standings[0].score += 5;
    copy.write(`${E}/${id}/jobs/job/record.json`, canonicalJson(record));
    const ids = readdirSync(copy.path(E)).sort();
    if (id === ids.at(-1)) copy.write('data/exports/jobs/job.json', canonicalJson(record));
    for (const [index, each] of ids.entries()) {
      const edition = copy.json(`${E}/${each}/edition.json`);
      if (each === id) edition.records['jobs/job'] = sha256(canonicalJson(record));
      if (index > 0) edition.previous = sha256(copy.read(`${E}/${ids[index - 1]}/edition.json`));
      copy.write(`${E}/${each}/edition.json`, editionText(edition));
    }
  }

  it.each([
    ['an altered page', append(`${E}/2026-02-03/jobs/job/index.html`), `${E}/2026-02-03/jobs/job/index.html`],
    [
      'an altered record',
      append(`${E}/2026-02-03/tools/birch/record.json`),
      `${E}/2026-02-03/tools/birch/record.json`,
    ],
    ['an altered export', append('data/exports/jobs/job.json'), 'data/exports/jobs/job.json'],
    [
      'an altered output',
      append('data/test_runs/2026-02-01-damson/outputs/a.txt'),
      '2026-02-01-damson/outputs/a.txt',
    ],
    [
      'an altered manifest',
      (copy) => copy.replace('data/test_runs/2026-02-01-damson/manifest.json', '"pro"', '"max"'),
      '2026-02-01-damson/manifest.json',
    ],
    [
      'an altered reason in the newest edition',
      (copy) => copy.replace(`${E}/2026-12-28/edition.json`, 'ageing since', 'aging since'),
      `${E}/2026-12-28/edition.json`,
    ],
    [
      'a page slipped in',
      (copy) => copy.write(`${E}/2026-02-03/extra.html`, ''),
      `${E}/2026-02-03/extra.html`,
    ],
    ['a removed page', (copy) => copy.remove(`${E}/2026-02-03/index.html`), `${E}/2026-02-03/index.html`],
    ['a removed first edition', (copy) => copy.remove(`${E}/2026-01-05`), `${E}/2026-02-03/edition.json`],
    [
      'a removed edition in the middle',
      (copy) => copy.remove(`${E}/2026-05-20`),
      `${E}/2026-07-01/edition.json`,
    ],
    ['a removed newest edition', (copy) => copy.remove(`${E}/2026-12-28`), 'data/exports/jobs/job.json'],
    ['a forged newest edition', (copy) => forge(copy, '2026-12-28'), `${E}/2026-12-28/jobs/job/record.json`],
    [
      'one whose record claims a cause',
      (copy) => forge(copy, '2026-12-28', { methodology: 'm-2.0' }),
      `${E}/2026-12-28/jobs/job/record.json`,
    ],
  ])('%s', async (_, tamper, file) => {
    const copy = copyOf(data);
    tamper(copy);
    expect(await breaches(copy)).toContainEqual(expect.stringContaining(file));
  });

  it('a forged chain, even after it is undone', async () => {
    const copy = copyOf(data);
    const inCopy = gitIn(copy);
    const named = (who) =>
      expect.stringMatching(new RegExp(`^${E}/2026-02-03/jobs/job/record.json: ${who} altered`));
    forge(copy, '2026-02-03');
    expect(await breaches(copy, true)).toContainEqual(named('An uncommitted change'));
    inCopy.commit('Tidy up');
    const commit = inCopy('rev-parse', '--short=12', 'HEAD');
    inCopy('revert', '--no-edit', 'HEAD');
    expect(await breaches(copy, true)).toContainEqual(named(`Commit ${commit}`));
  });

  it('a published run that was edited and restored, in a dataset inside a larger repository', async () => {
    const outer = new Folder();
    cpSync(data.root, outer.path('boards'), { recursive: true, filter: (path) => !path.endsWith('.git') });
    const inOuter = gitIn(outer);
    const inner = { root: outer.path('boards') };
    inOuter('init', '-q');
    inOuter.commit('Start');
    expect(await breaches(inner, true)).toEqual([]);
    append('boards/data/test_runs/2026-02-01-damson/results.jsonl')(outer);
    inOuter.commit('Edit');
    inOuter('revert', '--no-edit', 'HEAD');
    expect(await breaches(inner, true)).toEqual(
      Array(2).fill(expect.stringMatching(/^data\/test_runs\/2026-02-01-damson\/results.jsonl: Commit/)),
    );
  });

  it('by build too, which copies no altered page', async () => {
    const copy = append(`${E}/2026-02-03/index.html`)(copyOf(data));
    expect(await copy.cli('build')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining(`${E}/2026-02-03/index.html`),
    });
  });
});

it('says what a shallow clone lacks', async () => {
  const clone = new Folder();
  git('clone', '-q', '--depth', '2', pathToFileURL(data.root).href, clone.root);
  expect(await breaches(clone)).toEqual([]);
  expect(await clone.cli('verify', '--history')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/shallow clone: it lacks the commits before.*--unshallow/),
  });
});
