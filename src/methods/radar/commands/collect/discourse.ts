/** A Discourse forum's list of topics. A topic's value is its replies. */
import { z } from 'zod';
import type { ToolSources } from '../../evidence/gathering.ts';
import type { Signal } from '../../evidence/signal.ts';
import { dayOf, MOST_PAGES, tooManyPages, type Client, type DateRange } from './client.ts';

const listSchema = z.object({
  topic_list: z.object({
    more_topics_url: z.string().nullish(),
    topics: z.array(
      z.object({
        id: z.int(),
        created_at: z.iso.datetime({ offset: true }),
        posts_count: z.int(),
        pinned: z.boolean().nullish(),
        closed: z.boolean().nullish(),
        archived: z.boolean().nullish(),
        posters: z.array(z.object({ user_id: z.int().nullish() })).nullish(),
      }),
    ),
  }),
});

const postsSchema = z.object({
  post_stream: z.object({
    posts: z.array(z.object({ id: z.int(), post_number: z.int(), post_type: z.int() })),
    stream: z.array(z.int()).default([]),
  }),
});

type Topic = z.output<typeof listSchema>['topic_list']['topics'][number];

/** The `post_type` of a notice, such as "This topic was automatically closed". */
const SMALL_ACTION = 3;
const SYSTEM_USER = -1;
const POSTS_A_REQUEST = 20;

/** More replies than `enough` change no score. */
export async function discourseSignals(
  client: Client,
  { category }: NonNullable<ToolSources['discourse']>,
  { first, last }: DateRange,
  enough: number,
): Promise<Signal[]> {
  const path = category ? `/c/${category}/l/latest.json` : '/latest.json';
  const signals: Signal[] = [];
  for (let page = 0; page < MOST_PAGES; page++) {
    const url = client.address(path, { order: 'created', ascending: 'false', page: String(page) });
    const { topics, more_topics_url } = (await client.get(url, listSchema)).value.topic_list;
    // Pinned topics are announcements, and may stand first whatever their age.
    const found = topics.flatMap((topic) => (topic.pinned ? [] : { topic, date: dayOf(topic.created_at) }));
    for (const { topic, date } of found.filter(({ date }) => date >= first && date <= last)) {
      const value = await repliesTo(topic, client, enough);
      // The address leaves out the slug, which is text that a user wrote.
      signals.push({ id: String(topic.id), date, value, url: `${client.base}/t/${topic.id}` });
    }
    if (!more_topics_url || topics.length === 0 || found.some(({ date }) => date < first)) return signals;
  }
  throw tooManyPages();
}

/**
 * `reply_count` counts only replies to a particular post. `posts_count` includes notices on releases before June
 * 2026, and the list does not say which release made it. So the posts are read wherever a notice is likely.
 */
async function repliesTo(topic: Topic, client: Client, enough: number): Promise<number> {
  const { id, posts_count, closed, archived, posters } = topic;
  const mayHaveNotice = closed || archived || posters?.some(({ user_id }) => user_id === SYSTEM_USER);
  if (posts_count <= 1 || !mayHaveNotice) return Math.max(0, posts_count - 1);

  const read = async (url: URL): Promise<z.output<typeof postsSchema>['post_stream']> =>
    (await client.get(url, postsSchema)).value.post_stream;
  const { posts, stream } = await read(client.address(`/t/${id}.json`, {}));
  const unread = stream.filter((other) => !posts.some((post) => post.id === other));
  const replies = (): number =>
    posts.filter(({ post_number, post_type }) => post_number > 1 && post_type !== SMALL_ACTION).length;
  while (unread.length > 0 && replies() < enough) {
    const url = client.address(`/t/${id}/posts.json`, {});
    for (const next of unread.splice(0, POSTS_A_REQUEST)) url.searchParams.append('post_ids[]', String(next));
    posts.push(...(await read(url)).posts);
  }
  return replies() + unread.length;
}
