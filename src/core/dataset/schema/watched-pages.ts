import { z } from 'zod';
import { address, day, hash, relativePath, text } from './fields.ts';

/** Its dates are no evidence: they reach no record, and do not move the default date. */
export const WATCHED_PAGES = 'data/monitor/pages.json';

const pageVersionSchema = z.strictObject({
  snapshot: relativePath.describe('The text, as a path under data/monitor/snapshots/.'),
  sha256: hash,
  html_sha256: hash.nullable().default(null).describe('The hash of the .html.gz beside it, if there is one.'),
  first_seen: day,
  last_seen: day,
});

const pageSchema = z.strictObject({
  texts: z.array(pageVersionSchema).describe('Each text that the page has had, oldest first.'),
  failure: z
    .strictObject({ since: day, last: day, reason: text })
    .optional()
    .describe('Present while the latest check is a failed one.'),
});

export const watchedPagesSchema = z
  .strictObject({ pages: z.record(address, pageSchema) })
  .describe(WATCHED_PAGES);

export type PageVersion = z.output<typeof pageVersionSchema>;
export type WatchedPage = z.output<typeof pageSchema>;
export type WatchedPages = z.output<typeof watchedPagesSchema>;

export function htmlBeside(snapshot: string): string {
  return snapshot.replace(/(\.txt)?$/, '.html.gz');
}
