import { sum } from 'd3-array';
import { sortedUnique } from '../../../base/collections.ts';
import { valueOf } from '../../../stats/statistic.ts';
import { quantityOf } from './anchors.ts';
import type { Dimension } from './dimensions.ts';
import type { ScoredStanding } from './published.ts';
import type { Rules } from './rules.ts';
import type { TaskRun } from './selection.ts';

const COST = 'cost_per_usable_output';

/** The cost per usable output with its working, whether or not an anchor table reads it. */
export function costWorking(
  attempts: readonly TaskRun[],
  dimensions: readonly Dimension[],
  rules: Rules,
): ScoredStanding['cost'] {
  const anchored = dimensions.filter((dimension) => dimension.source === 'anchor');
  const statistic =
    anchored.find(({ anchor }) => anchor.of === COST)?.statistic ?? quantityOf(COST, attempts, rules);
  const value = valueOf(statistic);
  if (Number.isNaN(value)) return null;
  const [spent = 0, stated = 0, scored = 0, usable = 0] = statistic.columns.map((column) => sum(column));
  const figure = (exact: number): number => Number(exact.toPrecision(9));
  return {
    per_usable_output: figure(value),
    per_attempt: figure(spent / stated),
    scored,
    usable,
    usable_score: rules.thresholds.usable_score,
    max_attempts: rules.thresholds.max_attempts,
    basis: sortedUnique(
      attempts.flatMap(({ run: { environment } }) =>
        typeof environment.cost_basis === 'string' ? environment.cost_basis : [],
      ),
    ),
  };
}
