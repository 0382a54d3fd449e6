/** Renders pages on another core, while this one prepares the next and writes the last. */
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Frame, Page } from '../views/page.ts';

export type Order = [id: number, frame: Frame, page: Page];
export type Reply = [id: number, html: string | null];

const HELPER = new URL(`./render-helper${extname(import.meta.url)}`, import.meta.url);

export class RenderThread {
  readonly #worker = new Worker(HELPER);
  readonly #waiting = new Map<number, (html: string | null) => void>();
  #orders = 0;
  #isRunning = true;

  constructor() {
    this.#worker
      .on('message', ([id, html]: Reply) => this.#settle(id, html))
      .on('error', () => undefined)
      .on('exit', () => {
        this.#isRunning = false;
        for (const id of this.#waiting.keys()) this.#settle(id, null);
      });
  }

  /** Null if the thread cannot do it. The caller then renders the page, and so meets any error first-hand. */
  render(frame: Frame, page: Page): Promise<string | null> {
    if (!this.#isRunning) return Promise.resolve(null);
    const id = this.#orders++;
    return new Promise((resolve) => {
      this.#waiting.set(id, resolve);
      try {
        this.#worker.postMessage([id, frame, page] satisfies Order);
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
