/** The thread that `press-thread.ts` starts. */
import { parentPort, workerData } from 'node:worker_threads';
import { storeFrom } from '../store/store.ts';
import type { Order, Reply, Setup } from './press-thread.ts';
import { pressOf } from './press.ts';

const { database, settings } = workerData as Setup;
const press = pressOf(
  storeFrom(Buffer.from(database.buffer, database.byteOffset, database.length)),
  settings,
);

parentPort!.on('message', async ([id, outline]: Order) => {
  parentPort!.postMessage([id, await press(outline).catch(() => null)] satisfies Reply);
});
