/** A press on another core, while this one outlines the next pages and writes the last. */
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Store } from '../store/store.ts';
import type { Outline } from '../views/page.ts';
import type { PressSettings } from './press.ts';

export interface Setup {
  database: Uint8Array;
  settings: PressSettings;
}
export type Order = [id: number, outline: Outline];
export type Reply = [id: number, html: string | null];

const HELPER = new URL(`./press-helper${extname(import.meta.url)}`, import.meta.url);

export class PressThread {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, (html: string | null) => void>();
  #orders = 0;
  #isRunning = true;

  constructor(store: Store, settings: PressSettings) {
    const workerData: Setup = { database: store.serialize(), settings };
    this.#worker = new Worker(HELPER, { workerData })
      .on('message', ([id, html]: Reply) => this.#settle(id, html))
      .on('error', () => undefined)
      .on('exit', () => {
        this.#isRunning = false;
        for (const id of this.#waiting.keys()) this.#settle(id, null);
      });
  }

  /** Null if the thread cannot do it. The caller then makes the page, and so meets any error first-hand. */
  press(outline: Outline): Promise<string | null> {
    if (!this.#isRunning) return Promise.resolve(null);
    const id = this.#orders++;
    return new Promise((resolve) => {
      this.#waiting.set(id, resolve);
      try {
        this.#worker.postMessage([id, outline] satisfies Order);
      } catch {
        this.#settle(id, null);
      }
    });
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }

  #settle(id: number, html: string | null): void {
    this.#waiting.get(id)?.(html);
    this.#waiting.delete(id);
  }
}
