import { expect, test } from 'vitest';
import { POPULATIONS, simulate } from '../../scripts/simulate.ts';

/**
 * With three tasks that pass or fail, all can be worked out by hand. One pass or two give the whole scale.
 * Three give 77.5–100 and none 10–32.5, which miss a truth of 55, and only those two lie apart.
 */
test('the simulation finds the rates that follow from counting', async () => {
  const { held, twoSplit } = await simulate(POPULATIONS['Half pass'], 3, 300);
  expect(Math.abs(held - 6 / 8)).toBeLessThan(0.025);
  expect(Math.abs(twoSplit - 2 / 64)).toBeLessThan(0.015);
});
