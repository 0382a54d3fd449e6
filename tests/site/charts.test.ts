import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { pointsOutOf } from '../../src/core/board/measure.ts';
import { paretoFront } from '../../src/ui/charts/pareto.ts';
import { scatterFile, scatterView } from '../../src/ui/charts/scatter.ts';
import { scoreAxis } from '../../src/ui/views/axis.ts';
import { sharedBrowser } from '../support/browser.ts';

const chartOf = (points) => ({
  title: 'Score against cost',
  subject: 'Tool',
  hasFront: true,
  x: { title: 'Cost', format: (usd) => (usd === 0 ? 'free' : `$${usd}`), better: 'lower', log: true },
  y: { title: 'Score', format: String, better: 'higher' },
  points: points.map(([text, x, y, hollow]) => ({ link: { text, href: null }, x, y, hollow })),
});

test('an axis with nothing on it runs over the whole scale, from the left', () => {
  expect(scoreAxis([], pointsOutOf(10)).ticks.map(({ label }) => label)).toEqual([
    '0',
    '2',
    '4',
    '6',
    '8',
    '10',
  ]);
  expect([0, 100].map(scoreAxis([], pointsOutOf(100)).x)).toEqual(['6.0%', '94.0%']);
});

test('the Pareto front is the points that no other beats', () => {
  const figure = fc.integer({ min: 0, max: 5 });
  fc.assert(
    fc.property(fc.array(fc.tuple(figure, figure)), (points) => {
      const isBeaten = ([x, y]) => points.some(([a, b]) => a >= x && b >= y && a + b > x + y);
      expect(paretoFront(points, (point) => point).sort()).toEqual(points.filter((p) => !isBeaten(p)).sort());
    }),
    { seed: 1 },
  );
});

describe('a scatter chart', () => {
  test('draws what is free, lists what is unknown, and keeps the unranked off the front', () => {
    const view = scatterView(
      chartOf([
        ['Unranked', 0.01, 99, true],
        ['Unknown', null, 95],
        ['Best', 2, 90],
        ['Beaten', 3, 80],
        ['Gratis', 0, 40],
      ]),
    );
    expect(view.front).toMatch(/: Best and Gratis\.$/);
    expect(view.notes).toContain('Unknown, and so left off: Unknown.');
    expect(view.drawings).toContain('>free<');
    expect(view.drawings).not.toMatch(/NaN|Infinity|Unknown/);
    expect(scatterView(chartOf([['Unknown', null, 95]]))).toBeNull();
  });

  test('is well-formed XML in which a hostile name stays text', () => {
    const name = '</text><script>"&\u0001';
    const [tags, texts] = [new Set(), []];
    const parser = new SaxesParser();
    parser.on('opentag', (tag) => tags.add(tag.name));
    parser.on('text', (text) => texts.push(text));
    parser.write(scatterFile(chartOf([[name, 1, 50]]), 'Source: a test.')).close();
    expect(tags).not.toContain('script');
    expect(texts).toContain('</text><script>"& ');
  });

  test.each([1, 20, 200])(
    'of %i points has no text over another or off the edge',
    { tags: ['chromium'] },
    async (count) => {
      const names = ['Aster', 'WWW MEGA MODEL with a very long name (high)', 'שלום עולם', '通义千问模型'];
      const figures = fc.sample(fc.noBias(fc.tuple(fc.nat(500), fc.nat(100))), { numRuns: count, seed: 2 });
      const points = figures.map(([cents, score], at) => [`${names[at % 4]} ${at}`, cents / 100, score]);
      const page = await (await sharedBrowser()).newPage();
      await page.setContent(scatterFile(chartOf(points), 'Source: a test.'));
      const [frame, ...boxes] = await page.$$eval('svg, text', (all) =>
        all.map((one) => one.getBoundingClientRect().toJSON()),
      );
      // A line's box is taller than its letters.
      const collide = (a, b) =>
        a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
      expect(boxes.filter((a) => boxes.some((b) => a !== b && collide(a, b)))).toEqual([]);
      expect(boxes.filter(({ left, right }) => left < frame.left || right > frame.right)).toEqual([]);
      expect(await page.locator('.label').count()).toBeGreaterThanOrEqual(Math.min(count, 20));
    },
  );
});
