/** Algolia's search of Hacker News. A story's value is its points. */
import { z } from 'zod';
import { addDays } from '../../../../base/day.ts';
import type { ToolSources } from '../../evidence/gathering.ts';
import type { Signal } from '../../evidence/signal.ts';
import { dayOf, MOST_PAGES, tooManyPages, type Client, type DateRange } from './client.ts';

const resultSchema = z.object({
  nbPages: z.int(),
  hits: z.array(
    z.object({
      objectID: z.string().regex(/^\d+$/),
      created_at_i: z.int().min(0).max(1e10),
      points: z.number().nullish(),
      title: z.string().nullish(),
      url: z.string().nullish(),
    }),
  ),
});

/** Between spaces, so that only whole words match. "+" and "#" tell C from C++ and C#. */
function wordsOf(text: string): string {
  return ` ${text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}+#]+/gu)
    ?.join(' ')} `;
}

export async function hackerNewsSignals(
  client: Client,
  { phrase }: NonNullable<ToolSources['hacker_news']>,
  { first, last }: DateRange,
): Promise<Signal[]> {
  const signals: Signal[] = [];
  let until = Date.parse(addDays(last, 1)) / 1000 - 1;
  for (let page = 0; page < MOST_PAGES; page++) {
    const url = client.address('/search_by_date', {
      query: phrase,
      tags: 'story',
      hitsPerPage: '100',
      numericFilters: `created_at_i>=${Date.parse(first) / 1000},created_at_i<=${until}`,
    });
    const { hits, nbPages } = (await client.get(url, resultSchema)).value;
    for (const { objectID: id, created_at_i, points, title, url: link } of hits) {
      // The search forgives typos, and matches prefixes and authors' names.
      const isAbout = [title, link].some((text) => text && wordsOf(text).includes(wordsOf(phrase)));
      if (!isAbout || typeof points !== 'number') continue;
      const date = dayOf(1000 * created_at_i);
      signals.push({
        id,
        date,
        value: Math.max(0, points),
        url: `https://news.ycombinator.com/item?id=${id}`,
      });
    }
    if (nbPages <= 1 || hits.length === 0) return signals;
    // Page numbers end at 1,000 hits, so this pages by time. The last second is requested again, as it may hold
    // more hits.
    until = Math.min(until - 1, hits.at(-1)!.created_at_i);
  }
  throw tooManyPages();
}
