/** The methods, as scoring. Each reads its own evidence from the store. */
import type { Day } from '../dataset/day.ts';
import type { AnyMethodology, Method, MethodologyOf } from '../dataset/methods.ts';
import type { Store } from '../store/store.ts';
import { labScorer } from './lab/board.ts';
import type { LabBoard } from './lab/published.ts';
import { qualityScorer } from './quality/board.ts';
import type { QualityBoard } from './quality/published.ts';
import { radarScorer } from './radar/board.ts';
import type { RadarBoard } from './radar/published.ts';
import { jobsInForce, type JobInForce } from './versions.ts';

export type Board = LabBoard;
export type Standing = Board['standings'][number];
export type AnyBoard = LabBoard | RadarBoard | QualityBoard;
export type AnyStanding = AnyBoard['standings'][number];
export type BoardOf<M extends Method> = Extract<AnyBoard, { method: M }>;

type Scorer<M extends Method> = (inForce: JobInForce<MethodologyOf<M>>) => BoardOf<M>;

const SCORERS: { [M in Method]: (store: Store, asOf: Day) => Scorer<M> } = {
  lab: labScorer,
  radar: radarScorer,
  quality: qualityScorer,
};

/** Evidence, methodologies and a date in; every job's board out, in order of id. */
export function scoreBoards(methodologies: readonly AnyMethodology[], store: Store, asOf: Day): AnyBoard[] {
  return boardMakers(methodologies, store, asOf).map((make) => make());
}

/** No board depends on another, so they may be made in any order. */
export function boardMakers(
  methodologies: readonly AnyMethodology[],
  store: Store,
  asOf: Day,
): (() => AnyBoard)[] {
  const methods = [...new Set(methodologies.map(({ method }) => method))];
  const scorers = new Map(methods.map((method) => [method, SCORERS[method](store, asOf) as Scorer<Method>]));
  return jobsInForce(methodologies, asOf).map(
    (inForce) => () => scorers.get(inForce.methodology.method)!(inForce),
  );
}
