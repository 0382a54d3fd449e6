import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright-core';

/** The page has stopped responding. This is recorded as an observation, and does not fail the command. */
export class PageEnded extends Error {
  readonly ending: 'hung' | 'crashed';

  constructor(ending: 'hung' | 'crashed') {
    super(ending);
    this.ending = ending;
  }
}

const RELOAD_TRIES = 5;

/** Talks to a page that may hang, crash, or try to fool its observer. */
export class Session {
  readonly page: Page;
  readonly cdp: CDPSession;
  readonly #limitMs: number;
  readonly #crash: Promise<never>;

  private constructor(page: Page, cdp: CDPSession, limitSeconds: number) {
    this.page = page;
    this.cdp = cdp;
    this.#limitMs = limitSeconds * 1000;
    this.#crash = new Promise((_, reject) => page.on('crash', () => reject(new PageEnded('crashed'))));
    this.#crash.catch(() => undefined);
  }

  static async of(page: Page, limitSeconds: number): Promise<Session> {
    return new Session(page, await page.context().newCDPSession(page), limitSeconds);
  }

  /** One step, within the time limit. */
  async step<T>(work: Promise<T>): Promise<T> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new PageEnded('hung')), this.#limitMs);
    });
    try {
      return await Promise.race([this.#crash, work, late]);
    } catch (error) {
      throw /crashed/i.test((error as Error).message) ? new PageEnded('crashed') : error;
    } finally {
      clearTimeout(timer);
    }
  }

  call<Arguments extends unknown[], T>(work: (...given: Arguments) => T, ...given: Arguments): Promise<T> {
    return this.evaluate(`(${work.toString()})(...${JSON.stringify(given)})`);
  }

  /** Evaluates in an isolated world, which shares the document but none of the page's scripts. */
  async evaluate<T>(expression: string): Promise<T> {
    const once = async (): Promise<T> => {
      const { frameTree } = await this.cdp.send('Page.getFrameTree');
      const world = await this.cdp.send('Page.createIsolatedWorld', {
        frameId: frameTree.frame.id,
        worldName: 'observer',
      });
      const { result, exceptionDetails } = await this.cdp.send('Runtime.evaluate', {
        expression,
        contextId: world.executionContextId,
        awaitPromise: true,
        returnByValue: true,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
      return result.value as T;
    };
    // Submitting a form reloads the page, which destroys the isolated world.
    for (let tries = 1; ; tries++) {
      try {
        return await this.step(once());
      } catch (error) {
        if (error instanceof PageEnded || tries === RELOAD_TRIES) throw error;
        await sleep(100);
      }
    }
  }
}
