import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scoresUnder } from '../../src/core/board/own-weights.ts';
import { tippingPoints } from '../../src/core/board/sensitivity.ts';
import { paired } from '../../src/methods/lab/scoring/paired.ts';
import { meanInterval } from '../../src/stats/mean-interval.ts';
import { mulberry32 } from '../../src/stats/random.ts';

/** One dimension, with values out of 10. */
const parts = (measured, judged = measured.map(() => NaN)) => [{ weight: 1, measured, judged }];

describe('the paired difference', () => {
  it("has Student's interval: his sleep data, as R's t.test gives it", () => {
    const [low, high] = meanInterval([-1.2, -2.4, -1.3, -1.3, 0, -1, -1.8, -0.8, -4.6, -1.4], 0.95);
    expect(low).toBeCloseTo(-2.4598858, 5);
    expect(high).toBeCloseTo(-0.7001142, 5);
  });

  it('counts wins, ties and losses, on shared tasks alone', () => {
    // 30 wins, 60 ties and 10 losses: mean 20, s = 60.302, and t(0.95, 99) = 1.6604.
    const runs = (...pairs) => pairs.flatMap(([value, count]) => Array(count).fill(value));
    const first = parts(runs([10, 90], [0, 10], [10, 5]));
    const second = parts(runs([0, 30], [10, 70], [NaN, 5]));
    expect(paired(first, second, 0)).toEqual({
      wins: 30,
      ties: 60,
      losses: 10,
      difference: 20,
      interval: [9.99, 30.01],
    });
    expect(paired(parts([5, NaN]), parts([NaN, 5]), 0)).toBeNull();
  });

  it('is not made certain by a few equal differences', () => {
    // (3 × 10 ∓ 90) ÷ 4
    expect(paired(parts([9, 8, 7]), parts([8, 7, 6]), 1).interval).toEqual([-15, 30]);
    expect(paired(parts([9]), parts([8]), 1).interval).toEqual([-90, 90]);
  });

  it('leaves out a rating that only one of the two has', () => {
    expect(paired(parts([8, 8], [2, 2]), parts([8, 8]), 1)).toMatchObject({ ties: 2, difference: 0 });
  });

  it('changes only in sign with the order of the tools', () => {
    const value = fc.integer({ min: 0, max: 1000 }).map((n) => n / 100);
    fc.assert(
      fc.property(fc.array(fc.tuple(value, value), { minLength: 1 }), (tasks) => {
        const [a, b] = [0, 1].map((side) => parts(tasks.map((task) => task[side])));
        const [ab, ba] = [paired(a, b, 0), paired(b, a, 0)];
        expect([ab.wins, ab.difference + ba.difference, ab.interval[0] + ba.interval[1]]).toEqual([
          ba.losses,
          0,
          0,
        ]);
      }),
      { seed: 1 },
    );
  });

  it.each([3, 10, 100])('holds the truth about nine times in ten or more, at %i pass-or-fail tasks', (n) => {
    const random = mulberry32(n);
    const tool = (rate) => parts(Array.from({ length: n }, () => (random() < rate ? 10 : 0)));
    const trials = Array.from({ length: 2000 }, () => paired(tool(0.7), tool(0.5), 0).interval);
    expect(trials.filter(([low, high]) => low <= 20 && 20 <= high).length / 2000).toBeGreaterThan(0.87);
  });
});

describe("a reader's weights", () => {
  const weighing = {
    weights: [0.6, 0.3, 0.1],
    values: [
      [9, 5, 5],
      [7, 8, 4],
    ],
    scale: 10,
    leastCoverage: 0.6,
  };

  it('tip the lead at the first whole percent past the crossing', () => {
    // The lead is 2w − 2(1 − w), which is 0 at a half: there they tie, and the first is not yet passed.
    expect(tippingPoints(weighing, 0)).toEqual([{ percent: 49, leader: 1 }]);
    // −3w + (13 ÷ 7)(1 − w) is 0 at 38.2%.
    expect(tippingPoints(weighing, 1)).toEqual([{ percent: 39, leader: 1 }]);
    expect(tippingPoints(weighing, 2)).toEqual([]);
  });

  it('give no score to a tool that lacks what they rest on', () => {
    const lacking = { ...weighing, values: [[9, null, 5]] };
    expect(
      [
        [3, 2, 0],
        [1, 1, 0],
        [0, 0, 0],
      ].flatMap((weights) => scoresUnder(lacking, weights)),
    ).toEqual([90, null, null]);
  });
});
