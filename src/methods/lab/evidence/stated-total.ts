/** Holds the total that a source states against the rows that it gives. */
import { rollups } from 'd3-array';
import { roundHalfUp, stripFloatError } from '../../../base/round.ts';
import { mean } from '../../../stats/average.ts';
import type { Result } from './schema/run.ts';
import type { Source } from './schema/source.ts';
import { ownScale, sourceNumber } from './source-scale.ts';

/** A total further than this from its rows is disputed. */
const DISPUTED_POINTS = 1;

export interface Discrepancy {
  stated: number;
  from_rows: number;
  disputed: boolean;
  /** The same two as the source would write them, where it has a scale of its own. */
  on_source_scale?: { stated: number; from_rows: number } | undefined;
}

/**
 * Null if they agree, to as many decimals as the total has. The rows are averaged as their source would,
 * whatever the methodology says, so that an editor's weights can neither raise a dispute nor end one.
 */
export function discrepancyOf(
  total: number,
  results: readonly Pick<Result, 'task' | 'checks'>[],
  source: Pick<Source, 'scale'> = {},
): Discrepancy | null {
  const values = results.flatMap(({ task, checks }) =>
    Object.entries(checks).map(([check, value]) => ({ task, check, value })),
  );
  if (values.length === 0) return null;
  const byCheck = rollups(
    values,
    (repetitions) => mean(repetitions.map(({ value }) => value)),
    ({ check }) => check,
    ({ task }) => task,
  );
  const fromRows = 100 * mean(byCheck.map(([, tasks]) => mean(tasks.map(([, value]) => value))));
  const decimals = roundHalfUp(total, 1) === total ? 1 : 2;
  if (roundHalfUp(fromRows, decimals) === roundHalfUp(total, decimals)) return null;
  const onScale = (outOf100: number): number => Number(sourceNumber(outOf100, source).toPrecision(5));
  return {
    stated: roundHalfUp(total, 2),
    from_rows: roundHalfUp(fromRows, 2),
    disputed: stripFloatError(Math.abs(total - fromRows)) > DISPUTED_POINTS,
    ...(ownScale(source) && { on_source_scale: { stated: onScale(total), from_rows: onScale(fromRows) } }),
  };
}

export function discrepancyText(found: Discrepancy): string {
  const { stated, from_rows } = found.on_source_scale ?? found;
  return `${found.disputed ? 'DISPUTED: its' : 'Its'} source states ${stated}, but the rows give ${from_rows}`;
}
