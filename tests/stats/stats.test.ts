import { range, sum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { roundHalfUp, stripFloatError } from '../../src/base/round.ts';
import { intervalAlpha } from '../../src/stats/alpha.ts';
import { median, quantile, quantileOfUnsorted } from '../../src/stats/average.ts';
import { BayesianBootstrap } from '../../src/stats/bootstrap.ts';
import { mulberry32 } from '../../src/stats/random.ts';
import { tQuantile } from '../../src/stats/student.ts';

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

it.each([
  [1, 6.314],
  [2, 2.92],
  [9, 1.833],
  [120, 1.658],
])('gives the tabled t(0.95, %i) = %f', (freedom, t) => expect(tQuantile(0.95, freedom)).toBeCloseTo(t, 3));

it('finds a quantile of unsorted values as if they were sorted', () => {
  const values = fc.array(fc.nat(900), { minLength: 1, maxLength: 2000, size: 'max' });
  const agrees = (some, p) =>
    quantileOfUnsorted(Float64Array.from(some), p) === quantile(Float64Array.from(some).sort(), p);
  fc.assert(fc.property(values, fc.constantFrom(0, 0.05, 0.5, 0.95, 1), agrees), { seed: 1, numRuns: 100 });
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

it('weights a sample as the published recipe does, whatever was asked before', () => {
  const expectPlain = (values, draws, seed) => {
    const random = mulberry32(seed);
    const block = () => range(draws).map(() => Math.fround(-Math.log((random() * 2 ** 32 + 0.5) / 2 ** 32)));
    const [unseen, weights] = [block(), values.map(block)];
    const bootstrap = new BayesianBootstrap(seed, draws);
    expect([...bootstrap.unseen]).toEqual(unseen);
    for (const size of [values.length, 1, values.length])
      expect([...bootstrap.sumsOf(values.slice(0, size))]).toEqual(
        range(draws).map((draw) =>
          expect.closeTo(
            sum(range(size), (item) => values[item] * weights[item][draw]),
            9,
          ),
        ),
      );
  };
  const samples = fc.array(fc.nat(3), { minLength: 1 });
  fc.assert(fc.property(samples, fc.integer({ min: 1, max: 4 }), fc.nat(2 ** 32 - 1), expectPlain), {
    seed: 1,
    numRuns: 50,
  });
});
