import { transpose } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { roundHalfUp, stripFloatError } from '../../src/base/round.ts';
import { intervalAlpha } from '../../src/stats/alpha.ts';
import { median, quantile } from '../../src/stats/average.ts';
import { bootstrap, smallSampleStretch } from '../../src/stats/bootstrap.ts';
import { mulberry32 } from '../../src/stats/random.ts';

describe("Krippendorff's interval α", () => {
  it('is 0.849 on the four observers of his "Computing Krippendorff\'s Alpha-Reliability" (2011)', () => {
    const units = [
      [1, 1, 1],
      [2, 2, 3, 2],
      [3, 3, 3, 3],
      [3, 3, 3, 3],
      [2, 2, 2, 2],
      [1, 2, 3, 4],
      [4, 4, 4, 4],
      [1, 1, 2, 1],
      [2, 2, 2, 2],
      [5, 5, 5],
      [1, 1],
      [3],
    ];
    expect(intervalAlpha(units)).toBeCloseTo(0.849, 3);
  });

  it('is null when nothing pairs or nothing varies', () => {
    expect(intervalAlpha([[1], [9], []])).toBeNull();
    expect(intervalAlpha([[0.1, 0.1, 0.1], [0.1, 0.1], [7]])).toBeNull();
  });

  it('equals the definition, which visits every pair', () => {
    const pairs = (values) =>
      values.flatMap((a) => values.map((b) => (a - b) ** 2)).reduce((a, b) => a + b, 0);
    const unit = fc.array(fc.integer({ min: 1, max: 10 }), { minLength: 2, maxLength: 5 });
    const property = fc.property(fc.array(unit, { minLength: 1 }), (units) => {
      const all = units.flat();
      fc.pre(new Set(all).size > 1);
      const observed =
        units.reduce((sum, values) => sum + pairs(values) / (values.length - 1), 0) / all.length;
      expect(intervalAlpha(units)).toBeCloseTo(
        1 - observed / (pairs(all) / (all.length * (all.length - 1))),
        9,
      );
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('the small-sample stretch', () => {
  it.each([
    [1, 6.314],
    [2, 2.92],
    [5, 2.015],
    [9, 1.833],
    [30, 1.697],
    [120, 1.658],
  ])('uses the tabled t(0.95, %i) = %f', (freedom, t) => {
    expect(
      (smallSampleStretch(freedom + 1, 0.95) * 1.644854) / Math.sqrt((freedom + 1) / freedom),
    ).toBeCloseTo(t, 3);
  });

  it('does nothing to one item, and next to nothing to very many', () => {
    expect(smallSampleStretch(1, 0.95)).toBe(1);
    expect(smallSampleStretch(1_000_000, 0.95)).toBeCloseTo(1, 4);
  });
});

it('interpolates quantiles as R does: quantile(1:10, c(.05, .95)) is 1.45 and 9.55', () => {
  const values = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  expect([0.05, 0.95].map((p) => stripFloatError(quantile(values, p)))).toEqual([1.45, 9.55]);
  expect([median([10, 9, 2]), median([10, 1, 2, 9])]).toEqual([9, 5.5]);
});

it.each([
  [84.95, 1, 85],
  [1.005, 2, 1.01],
  [8.345, 2, 8.35],
  [0.66665, 4, 0.6667],
  [84.9449, 2, 84.94],
])('rounds %f to %i decimals as a person would: %f', (value, decimals, rounded) =>
  expect(roundHalfUp(value, decimals)).toBe(rounded),
);

it('gives the stream of Mulberry32 as its 32-bit unsigned definition does', () => {
  const mask = 0xffffffffn;
  let state = 3182352012n;
  const random = mulberry32(Number(state));
  for (let draw = 0; draw < 100; draw++) {
    let z = (state = (state + 0x6d2b79f5n) & mask);
    z = ((z ^ (z >> 15n)) * (z | 1n)) & mask;
    z ^= (z + (z ^ (z >> 7n)) * (z | 61n)) & mask;
    expect(random()).toBe(Number(z ^ (z >> 14n)) / 2 ** 32);
  }
});

it('bootstraps 50 passes in 100 to the quantiles of the binomial distribution, 42 and 58', () => {
  const table = [Array.from({ length: 100 }, (_, row) => row % 2)];
  const totals = bootstrap(table, ([passes]) => passes.toSorted(), 20_000, 1);
  expect([quantile(totals, 0.05), quantile(totals, 0.95)]).toEqual([42, 58]);
});

it('adds up each draw exactly as the plain loop does, however the work is shared or batched', () => {
  const expectPlain = (rows, width, draws, seed) => {
    const fill = mulberry32(rows);
    const columns = Array.from({ length: width }, (_, column) =>
      Array.from({ length: rows }, () => (column % 3 === 2 ? 0.1 : fill())),
    );
    const random = mulberry32(seed);
    const plain = Array.from({ length: draws }, () => {
      const totals = columns.map(() => 0);
      for (let pick = 0; pick < rows; pick++) {
        const row = Math.floor(random() * rows);
        for (let column = 0; column < width; column++) totals[column] += columns[column][row];
      }
      return totals;
    });
    expect(bootstrap(columns, (all) => all.map((totals) => [...totals]), draws, seed)).toEqual(
      transpose(plain),
    );
  };
  const upTo = (max) => fc.integer({ min: 1, max });
  fc.assert(fc.property(upTo(4), upTo(11), upTo(3), upTo(2), expectPlain), { seed: 1, numRuns: 200 });
  // More picks than are held at once.
  expectPlain(9000, 1, 2000, 7);
});
