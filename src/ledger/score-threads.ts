/**
 * Scores a large dataset on several cores. Each thread takes the next job that none has taken. This thread never
 * waits: it scores whatever has not come back, so a helper that is slow or fails costs nothing but time.
 */
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import type { Day } from '../dataset/day.ts';
import { boardMakers, type AnyBoard } from '../scoring/boards.ts';
import { readMethodologies } from '../store/catalogue.ts';
import { countResults } from '../store/runs.ts';
import type { Store } from '../store/store.ts';

export interface Shift {
  /** The store, of which each helper opens its own copy. */
  database: SharedArrayBuffer;
  asOf: Day;
  /** The index of the next job, which the threads share. */
  next: Int32Array;
  port: MessagePort;
}

export type Delivery = [index: number, board: AnyBoard];

const HELPER = new URL(`./score-helper${extname(import.meta.url)}`, import.meta.url);
/** With fewer results, scoring is over before a thread is up to speed. */
const RESULTS_A_HELPER = 50_000;
/** Each holds a copy of the store. */
const MOST_HELPERS = 2;

export function scoreInThreads(store: Store, asOf: Day): AnyBoard[] {
  const makers = boardMakers(readMethodologies(store), store, asOf);
  const worthwhile = Math.floor(countResults(store) / RESULTS_A_HELPER);
  const count = Math.min(worthwhile, makers.length - 1, availableParallelism() - 1, MOST_HELPERS);
  if (count < 1) return makers.map((make) => make());

  const { next, helpers } = startHelpers(store, asOf, count);
  try {
    const boards = new Map<number, AnyBoard>();
    for (let index; (index = Atomics.add(next, 0, 1)) < makers.length;) boards.set(index, makers[index]!());
    for (const { port } of helpers)
      for (let received; (received = receiveMessageOnPort(port));)
        boards.set(...(received.message as Delivery));
    return makers.map((make, index) => boards.get(index) ?? make());
  } finally {
    for (const { worker } of helpers) void worker.terminate();
  }
}

export function startHelpers(
  store: Store,
  asOf: Day,
  count: number,
): { next: Int32Array; helpers: { worker: Worker; port: MessagePort }[] } {
  const bytes = store.serialize();
  const database = new SharedArrayBuffer(bytes.length);
  bytes.copy(new Uint8Array(database));
  const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const helpers = Array.from({ length: count }, () => {
    const { port1, port2 } = new MessageChannel();
    const workerData: Shift = { database, asOf, next, port: port2 };
    const worker = new Worker(HELPER, { workerData, transferList: [port2] });
    return { worker: worker.on('error', () => undefined), port: port1 };
  });
  return { next, helpers };
}
