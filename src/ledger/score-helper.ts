/** The worker thread that `score-threads.ts` starts. */
import { workerData } from 'node:worker_threads';
import { boardMakers } from '../scoring/boards.ts';
import { readMethodologies } from '../store/catalogue.ts';
import { storeFrom } from '../store/store.ts';
import type { ScoredJob, WorkerData } from './score-threads.ts';

const { database, asOf, next, port } = workerData as WorkerData;
try {
  const store = storeFrom(Buffer.from(database));
  const makers = boardMakers(readMethodologies(store), store, asOf);
  for (let index; (index = Atomics.add(next, 0, 1)) < makers.length;)
    port.postMessage([index, makers[index]!()] satisfies ScoredJob);
} catch (error) {
  // SQLite's errors are not native ones, and would reach the main thread without their message.
  throw new Error((error as Error).message, { cause: error });
}
