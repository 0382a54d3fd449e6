import type { Dataset } from '../dataset/dataset.ts';
import type { Day } from '../dataset/day.ts';
import type { Config } from '../dataset/schema/config.ts';
import type { AnyBoard } from '../scoring/boards.ts';
import { storeAsOf } from '../store/as-of.ts';
import { readSettings } from '../store/catalogue.ts';
import { compile } from '../store/compile.ts';
import { writeBoards } from '../store/scores.ts';
import type { Store } from '../store/store.ts';
import { scoreInThreads } from './score-threads.ts';

export interface Scored {
  config: Config;
  asOf: Day;
  /** The evidence up to that date, and its boards. */
  store: Store;
  boards: AnyBoard[];
  /** All of the evidence, later dates included. */
  whole: Store;
}

/** Scores a checked dataset. It reads and writes no file. */
export function scoreDataset(dataset: Dataset, asOf?: Day): Scored {
  return scoreStore(compile(dataset), asOf);
}

export function scoreStore(whole: Store, requested?: Day): Scored {
  const { config, defaultDate } = readSettings(whole);
  const asOf = requested ?? defaultDate;
  const store = storeAsOf(whole, asOf);
  const boards = scoreInThreads(store, asOf);
  for (const holder of new Set([whole, store])) writeBoards(holder, asOf, boards);
  return { config, asOf, whole, store, boards };
}
