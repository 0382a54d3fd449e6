/** From an address, or a copy saved by hand, to a text that can be trusted to be the page. */
import { PACKAGE } from '../../base/package-root.ts';
import type { Config } from '../../core/dataset/schema/config.ts';
import type { RequestOptions } from '../http/host.ts';
import { Secrets } from '../secrets/secrets.ts';
import { CheckFailure, type Capture } from './capture.ts';
import { extractText } from './text/extract.ts';
import { PageText } from './text/quotes.ts';
import { blockPageReason } from './text/block-page.ts';

export interface ReadOptions extends Omit<RequestOptions, 'userAgent'> {
  /** A copy of the page, in place of a request. */
  file?: string | undefined;
  /** A person vouches that it is the page, however it looks. */
  accept?: boolean | undefined;
}

/** It names the site, so that a host's owner knows whom to write to. */
export function requestOptionsOf({ url }: Config, { timeout, delay }: ReadOptions): RequestOptions {
  return { userAgent: `Ledgerboard/${PACKAGE.version} (+${new URL(url).href})`, timeout, delay };
}

export function readPage(
  capture: Capture,
  previous: PageText | undefined,
  quotes: readonly string[],
  { accept }: ReadOptions,
): PageText {
  // A page that was saved while signed in may show the account's key.
  const page = new PageText(new Secrets().mask(extractText(capture)));
  if (!/[\p{L}\p{N}]/u.test(page.text)) throw new CheckFailure('It holds no text.');
  const reason = accept ? undefined : blockPageReason(page, previous, quotes);
  if (reason) throw new CheckFailure(`${reason} If it really is the page, pass --accept.`);
  return page;
}

/** What a command says when the one page that it needs cannot be read. */
export function failureMessage(url: string, { file }: ReadOptions, { message }: CheckFailure): string {
  if (file !== undefined) return `${file}:1: ${message} Nothing was written.`;
  return `${url}: ${message} Nothing was written. Save the page from a browser, and pass it with --file.`;
}
