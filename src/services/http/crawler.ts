/** Fetches pages, obeying robots.txt and pausing between requests. */
import { STATUS_CODES } from 'node:http';
import robotsParser from 'robots-parser';
import { shown } from '../../base/problem.ts';
import { CheckFailure, type Capture } from '../monitor/capture.ts';
import { Host, type RequestOptions } from './host.ts';
import { followRedirects } from './redirects.ts';

/** Addresses with the same key are served by one party, whether by http or https, and with or without "www". */
export function hostKey({ host }: URL): string {
  return host.replace(/^www\./, '');
}

/** Visits the pages of one host. */
export class Crawler {
  readonly #host: Host;
  readonly #userAgent: string;
  readonly #rules = new Map<string, Promise<ReturnType<typeof robotsParser>>>();

  constructor(requestOptions: RequestOptions) {
    this.#host = new Host(requestOptions);
    this.#userAgent = requestOptions.userAgent;
  }

  async capture(address: string): Promise<Capture> {
    const start = new URL(address);
    const { status, headers, bytes } = await followRedirects(start, async (url) => {
      // A page on another host is not the one that was cited, and its text would be published.
      if (hostKey(url) !== hostKey(start))
        throw new CheckFailure(
          `It leads to another host, at ${shown(url.href)}. If it has moved, cite that.`,
        );
      await this.#askRobots(url);
      return this.#host.get(url);
    });
    if (headers.get('cf-mitigated') === 'challenge' || headers.has('x-amzn-waf-action'))
      throw new CheckFailure('The answer is a bot challenge.');
    if (status !== 200) throw new CheckFailure(`The answer is ${statusText(status)}.`);
    const type = headers.get('content-type') ?? 'text/html';
    const isHtml = /^(text\/html|application\/xhtml\+xml)/i.test(type);
    if (!isHtml && !/^(text\/|application\/json)/i.test(type))
      throw new CheckFailure(`Its type is ${shown(type)}, which is neither HTML nor text.`);
    return { bytes, isHtml, charset: /charset="?([\w-]+)/i.exec(type)?.[1] };
  }

  async #askRobots(url: URL): Promise<void> {
    if (!this.#rules.has(url.origin)) this.#rules.set(url.origin, this.#readRobots(url));
    const rules = await this.#rules.get(url.origin)!;
    if (rules.isDisallowed(url.href, this.#userAgent)) throw new CheckFailure('robots.txt forbids it.');
    this.#host.slowTo(rules.getCrawlDelay(this.#userAgent) ?? 0);
  }

  /**
   * As RFC 9309 has it: no such file allows everything, and a server's error forbids everything. A redirect
   * is followed to any host, and the rules found there hold for this one.
   */
  async #readRobots(page: URL): Promise<ReturnType<typeof robotsParser>> {
    const url = new URL('/robots.txt', page);
    const { status, bytes } = await followRedirects(url, (next) => this.#host.get(next));
    if (status >= 500 || status === 429)
      throw new CheckFailure(`The answer for robots.txt is ${statusText(status)}.`);
    return robotsParser(url.href, status < 300 ? bytes.toString() : '');
  }
}

function statusText(status: number): string {
  return `${status} ${STATUS_CODES[status] ?? ''}`.trim();
}
