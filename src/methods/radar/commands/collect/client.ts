/** Asks one API for JSON, as politely as the monitor asks for pages. It never leaves that API's origin. */
import { STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { LIMITS } from '../../../../base/limits.ts';
import { shown } from '../../../../base/problem.ts';
import { parseJsonText } from '../../../../core/dataset/read/json-text.ts';
import { Host, type HttpResponse, type RequestOptions } from '../../../../services/http/host.ts';
import { followRedirects } from '../../../../services/http/redirects.ts';
import { CheckFailure, MONITOR_LIMITS } from '../../../../services/monitor/capture.ts';
import type { Day } from '../../../../base/day.ts';

/** A list that goes on for longer is taken to loop. */
export const MOST_PAGES = 500;

/** The seconds that a response asks the client to wait, if it does. */
export type Pause = (answer: HttpResponse) => number | undefined;

export class Client {
  readonly base: string;
  readonly #host: Host;
  readonly #pause: Pause;
  #notBefore = 0;

  constructor(base: string, requestOptions: RequestOptions, pause: Pause = () => undefined) {
    this.base = base.replace(/\/+$/, '');
    this.#host = new Host({
      ...requestOptions,
      headers: { accept: 'application/json', ...requestOptions.headers },
    });
    this.#pause = pause;
  }

  address(path: string, query: Record<string, string>): URL {
    return new URL(`${this.base}${path}?${new URLSearchParams(query)}`);
  }

  async get<T>(start: URL, schema: z.ZodType<T>): Promise<{ value: T; headers: Headers }> {
    const { status, headers, bytes } = await followRedirects(start, (url) => this.#ask(url));
    if (status !== 200)
      throw new CheckFailure(`The answer for ${start.pathname} is ${status} ${STATUS_CODES[status] ?? ''}.`);
    const json = parseJsonText(bytes.toString(), LIMITS.nesting);
    const value = 'value' in json ? schema.safeParse(json.value).data : undefined;
    if (value !== undefined) return { value, headers };
    throw new CheckFailure(
      `The answer for ${start.pathname} is not what this API documents. Check its address.`,
    );
  }

  async #ask(url: URL): Promise<HttpResponse> {
    // Every request carries the token, so this is what keeps it from other hosts.
    if (url.origin !== new URL(this.base).origin)
      throw new CheckFailure(
        `It leads to another host, ${shown(url.origin)}. If it has moved, give that address.`,
      );
    const answer = await this.#request(url);
    return answer.status >= 400 && this.#pause(answer) !== undefined ? this.#request(url) : answer;
  }

  async #request(url: URL): Promise<HttpResponse> {
    const seconds = (this.#notBefore - performance.now()) / 1000;
    if (seconds > MONITOR_LIMITS.waitSeconds)
      throw new CheckFailure(`Its rate limit is used up. Try again in ${Math.ceil(seconds / 60)} minutes.`);
    if (seconds > 0) await sleep(1000 * seconds);
    const answer = await this.#host.get(url);
    this.#notBefore = performance.now() + 1000 * (this.#pause(answer) ?? 0);
    return answer;
  }
}

export function tooManyPages(): CheckFailure {
  return new CheckFailure(`It has more than ${MOST_PAGES} pages. Narrow it, or shorten the source's window.`);
}

/** The days whose items are wanted, both ends included. */
export interface DateRange {
  first: Day;
  last: Day;
  today: Day;
}

export function dayOf(moment: string | number): Day {
  return new Date(moment).toISOString().slice(0, 10);
}
