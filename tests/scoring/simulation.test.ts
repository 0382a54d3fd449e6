/** With three tasks that pass or fail, all can be worked out by hand. */
import { expect, test } from 'vitest';
import { coverage, splits } from '../../scripts/simulation/boards.ts';
import { worstCoverage } from '../../scripts/simulation/pass-rates.ts';
import { SCENARIOS } from '../../scripts/simulation/scenarios.ts';

test('only no pass in three, whose interval ends at 63, misses a truth of 80', async () => {
  // One pass reaches 86, and three start at 37.
  const held = await coverage(SCENARIOS['80% pass'], 3, 25);
  expect(held).toBeLessThan(1);
  expect(Math.abs(held - (1 - 0.2 ** 3))).toBeLessThan(0.009);
});

test('two equal tools are split only when one passes all three and the other none', async () => {
  // Two wins and a tie lead by 67, and need t(0.95, 2) × 33 = 97.
  const [split] = await splits(SCENARIOS['Half pass'], 3, [2], 100);
  expect(Math.abs(split - 2 / 64)).toBeLessThan(0.012);
});

test('the worst pass rate for three tasks lies just outside one end, and so misses by one tail', () => {
  expect(Math.abs(worstCoverage(3).held - 0.95)).toBeLessThan(0.015);
});
