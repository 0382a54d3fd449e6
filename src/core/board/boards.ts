import type { Day } from '../../base/day.ts';
import type { Methodology } from '../dataset/schema/methodology-base.ts';
import type { Engines } from '../method.ts';
import type { Store } from '../store/store.ts';
import type { Board } from './board.ts';
import { jobsInForce } from './versions.ts';

/** Scores every job from its evidence and methodology on a date. The boards are in order of id. */
export function scoreBoards(
  methodologies: readonly Methodology[],
  store: Store,
  asOf: Day,
  engines: Engines,
): Board[] {
  return boardMakers(methodologies, store, asOf, engines).map((make) => make());
}

/** No board depends on another, so they may be made in any order. */
export function boardMakers(
  methodologies: readonly Methodology[],
  store: Store,
  asOf: Day,
  engines: Engines,
): (() => Board)[] {
  const inUse = [...new Set(methodologies.map(({ method }) => method))];
  const scorers = new Map(inUse.map((method) => [method, engines.get(method)!.scorer(store, asOf)]));
  return jobsInForce(methodologies, asOf).map(
    (inForce) => () => scorers.get(inForce.methodology.method)!(inForce),
  );
}
