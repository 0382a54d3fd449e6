/** Expected figures are worked out by hand: 6 ÷ 11 is 54.5454…, which JSON has as 54.55. */
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { withDecimals } from '../../src/base/wording.ts';
import { roundScore } from '../../src/core/board/standing.ts';
import { forDisplay, roundFields } from '../../src/stats/round-once.ts';
import { ownWeightsView } from '../../src/ui/views/own-weights.ts';
import { bareRadar, METHODOLOGY } from '../radar/radar-folder.ts';
import { Board, checked, methodologyOf } from '../support/dataset.ts';
import { jsonLines } from '../support/folder.ts';
import { breaches, otherRelease, publishOn, standingsOf } from '../support/ledger.ts';

const passes = (count) => checked(Array.from({ length: 11 }, (_, task) => Number(task < count)));

/** The pages, pictures and feeds of a built site that show a figure. Attributes hold coordinates, and are left out. */
function showing(data, figure) {
  const pattern = new RegExp(`(?<![\\d.])${figure.replace('.', '\\.')}(?!\\d)`);
  return Object.keys(data.hashes('dist'))
    .filter((path) => /\.(html|svg|xml)$/.test(path))
    .filter((path) => pattern.test(data.read(`dist/${path}`).replace(/<(?!meta)[^>]*>/g, ' ')));
}

it('gives the digits that whole-number arithmetic gives, for any fraction', () => {
  const count = fc.integer({ min: 1, max: 3000 });
  fc.assert(
    fc.property(count, count, fc.constantFrom(0, 1, 2), (top, bottom, decimals) => {
      const published = roundFields({ ends: [top / bottom] }, { ends: roundScore });
      const units = Math.floor((2 * top * 10 ** decimals + bottom) / (2 * bottom));
      expect(withDecimals(forDisplay(published).ends[0], decimals)).toBe(
        (units / 10 ** decimals).toFixed(decimals),
      );
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it.each([
  [75.848, 75.85, '75.8'],
  [75.852, 75.85, '75.9'],
  [84.95, 84.95, '85.0'],
])('publishes %d as %d, and shows %s', (score, inJson, shown) => {
  const published = roundFields({ score }, { score: roundScore });
  expect([published.score, withDecimals(forDisplay(published).score, 1)]).toEqual([inJson, shown]);
});

it('rounds a score under a reader’s weights once', () => {
  const { rows } = ownWeightsView({
    dimensions: ['x', 'y'].map((id) => ({ id, name: id, weight: 0.5, note: null })),
    tools: [8.495, 7.5848].map((value, at) => ({ name: `${at}`, rank: at + 1, values: [value, value] })),
    scale: 10,
    leastCoverage: 0.6,
  });
  expect(rows.map(({ score }) => score)).toEqual(['85.0', '75.8']);
});

describe('a lab board', () => {
  const lab = () => new Board({ tasks: 11, floor: 0 }).run('a', passes(6)).run('b', passes(0));
  let data, first, second;
  beforeAll(async () => {
    data = lab();
    first = await publishOn(data, '2026-01-01');
    data.run('b', passes(6), { date: '2026-01-02' }).run('c', passes(0), { date: '2026-01-02' });
    second = await publishOn(data, '2026-01-02');
    await data.cli('build');
  });

  it('shows 6 of 11 as 54.5 wherever it stands', async () => {
    expect(showing(data, '54.6')).toEqual([]);
    expect(showing(data, '54.5')).toEqual(
      expect.arrayContaining([
        'index.html',
        'jobs/job/index.html',
        'jobs/job/compare/index.html',
        'tools/a/index.html',
        'editions/2026-01-01/jobs/job/index.html',
        'editions/2026-01-01/tools/a/index.html',
        expect.stringMatching(/badge.*\.svg$/),
        expect.stringMatching(/\.xml$/),
      ]),
    );
    expect((await data.cli('score')).stdout).toMatch(/A +54\.5 /);
  });

  it('words its changes so', () => {
    expect(standingsOf(first)).toContainEqual(expect.stringContaining('with 54.5:'));
    expect(standingsOf(second)).toContainEqual(expect.stringContaining('score 0.0 → 54.5'));
  });

  it('keeps two decimals in downloads, and is no preview', () => {
    expect(data.json('dist/data/jobs/job.json').standings[0].score).toBe(54.55);
    expect(data.json('dist/data/tools/a.json').standings[0].score).toBe(54.55);
    expect(data.read('dist/data/jobs/job.csv')).toContain(',54.55,');
    expect(data.read('dist/jobs/job/index.html')).not.toMatch(/\bPreview\b/);
  });

  it('needs no edition and no correction where the ledger has no true values', async () => {
    const earlier = otherRelease((release) => {
      const file = Object.keys(release.hashes('lib')).filter(
        (path) => path.endsWith('.js') && release.read(`lib/${path}`).includes('result.unrounded = kept'),
      );
      for (const path of file) release.replace(`lib/${path}`, 'result.unrounded = kept', 'void 0');
    });
    const old = lab();
    await earlier(old, 'publish', '--as-of', '2026-01-01');
    // The second version moves a to 10 + 90 × 6 ÷ 11, from 6 ÷ 11.
    old.write(
      'lab/methodologies/m-2.yaml',
      methodologyOf({ version: '2', effective: '2026-01-02', thresholds: { material_points: 1 } }),
    );
    await earlier(old, 'publish', '--as-of', '2026-01-02');
    const { moves } = old.json('data/exports/methodology/m/2.json');
    expect(moves.find(({ tool }) => tool === 'a')).toEqual(expect.objectContaining({ from: 54.55 }));
    expect(JSON.stringify(moves)).not.toContain('unrounded');
    expect(await breaches(old)).toEqual([]);
    expect((await publishOn(old, '2026-01-02')).id).toBeNull();
    expect((await old.cli('build')).exitCode).toBe(0);
  });

  it('rounds dimensions, weights, coverage and task scores once', async () => {
    const uneven = new Board({ floor: 0, category: { weights: { accuracy: 6, other: 5 } } });
    await uneven
      .run('a', checked([0.75848, 0.75848, 0.75848]))
      .run('b', checked([0.8449, 0.8449, 0.8449]))
      .cli('build');
    expect(['54.6', '75.9', '8.5'].flatMap((figure) => showing(uneven, figure))).toEqual([]);
    expect(uneven.read('dist/tools/a/index.html')).toContain('Coverage is 54.5%');
    const { scores } = forDisplay(uneven.json('dist/jobs/job/tasks.json')).tools.find(({ id }) => id === 'a');
    expect(withDecimals(scores[0], 1)).toBe('75.8');
  });
});

it('rounds a radar’s headline and axes once', async () => {
  const data = bareRadar().editYaml(METHODOLOGY, ({ sources }) => {
    Object.assign(
      sources.find(({ id }) => id === 'reviews'),
      { scale: [0, 11], full_at: 1 },
    );
  });
  data.write(
    'data/radar/signals/oak/reviews/2026-12-01.jsonl',
    jsonLines([{ id: 'r', date: '2026-12-01', value: 6 }]),
  );
  await data.cli('build');
  expect(showing(data, '54.6')).toEqual([]);
  expect(showing(data, '54.5')).toContain('tools/oak/index.html');
});

it('rounds a reported figure once', async () => {
  const data = new Board().write('totals.csv', 'model,score\nAlder,75.848\n');
  await data.cli(
    'import',
    'table',
    data.path('totals.csv'),
    '--job',
    'job',
    '--scale',
    '0..100',
    '--date',
    '2026-01-01',
  );
  await data.cli('build');
  expect(showing(data, '75.9')).toEqual([]);
  expect(showing(data, '75.8')).toEqual(
    expect.arrayContaining(['jobs/job/index.html', 'tools/alder/index.html']),
  );
});
