/** A Discourse forum's list of topics. A topic's value is its replies. */
import { z } from 'zod';
import type { Places } from '../../dataset/radar/gathering.ts';
import type { Signal } from '../../dataset/radar/signal.ts';
import { MOST_PAGES, tooManyPages, type Client } from './client.ts';
import { dayOf, type Span } from './span.ts';

const listSchema = z.object({
  topic_list: z.object({
    more_topics_url: z.string().nullish(),
    topics: z.array(
      z.object({
        id: z.int(),
        created_at: z.iso.datetime({ offset: true }),
        posts_count: z.int(),
        pinned: z.boolean().nullish(),
      }),
    ),
  }),
});

export async function discourseSignals(
  client: Client,
  { category }: NonNullable<Places['discourse']>,
  { first }: Span,
): Promise<Signal[]> {
  const path = category ? `/c/${category}/l/latest.json` : '/latest.json';
  const signals: Signal[] = [];
  for (let page = 0; page < MOST_PAGES; page++) {
    const url = client.address(path, { order: 'created', ascending: 'false', page: String(page) });
    const { topics, more_topics_url } = (await client.get(url, listSchema)).value.topic_list;
    // Pinned topics are announcements, and may stand first whatever their age.
    const found = topics
      .filter(({ pinned }) => !pinned)
      .map(({ id, created_at, posts_count }) => ({
        id: String(id),
        date: dayOf(created_at),
        // `reply_count` counts only replies to a particular post.
        value: Math.max(0, posts_count - 1),
        // Without its slug, which is somebody's words.
        url: `${client.base}/t/${id}`,
      }));
    signals.push(...found);
    if (!more_topics_url || topics.length === 0 || found.some(({ date }) => date < first)) return signals;
  }
  throw tooManyPages();
}
