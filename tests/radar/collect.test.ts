import { describe, expect, test, vi, onTestFinished } from 'vitest';
import { collect } from '../../src/methods/radar/commands/collect/collect.ts';
import { importTables } from '../../src/methods/radar/commands/collect/import-table.ts';
import { at, axis, bareRadar, METHODOLOGY, QUICK, serve, standing, TODAY } from './radar-folder.ts';

const TOKEN = 'test-token-5d1e0a';
const ago = (days) => new Date(Date.parse(`${TODAY}T12:00Z`) - days * 864e5).toISOString();
const gather = (data, settings) => data.write('lab/radar/gather.yaml', settings);
const run = (data, day) => at(data, (context) => collect(context, [], QUICK), day);
const held = async (data) =>
  (await data.load()).evidence.get('radar').signals.flatMap((file) => file.signals.map(({ value }) => value));
const written = (data) =>
  Object.keys(data.hashes('data/radar'))
    .map((path) => data.read(`data/radar/${path}`))
    .join('');

function setEnvironment(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

describe('GitHub', () => {
  // One a day. Every fifth is a pull request, and those before them are, in turn: open, a duplicate, closed in 3 days.
  const issues = Array.from({ length: 400 }, (_, age) => ({
    id: 9000 - age,
    html_url: `https://code.example/oak/oak/issues/${400 - age}`,
    title: 'Private words',
    user: { login: 'private-name' },
    created_at: ago(age),
    state: age % 5 === 1 ? 'open' : 'closed',
    closed_at: age % 5 === 1 ? null : ago(age - 3),
    state_reason: age % 5 === 2 ? 'duplicate' : null,
    ...(age % 5 === 0 && { pull_request: {} }),
  }));
  /** It pages by a cursor in the Link header, and refuses page numbers. */
  const list = (url) => {
    if (url.searchParams.has('page')) return { status: 422 };
    const from = Number(url.searchParams.get('after'));
    const to = from + Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
    const link = `<${url.origin}/x>; rel="prev", <${url.origin}/repositories/1/issues?per_page=100&after=${to}>; rel="next"`;
    return { headers: to < issues.length ? { link } : {}, body: issues.slice(from, to) };
  };
  const radarOn = ({ url }, github = {}) =>
    gather(bareRadar(['oak', 'yew']), {
      github: { url, ...github },
      tools: { oak: { github: { repository: 'oak/oak' } } },
    });

  test('follows its links to the end of the window, and keeps only addresses and numbers', async () => {
    setEnvironment('FORGE_TOKEN', TOKEN);
    const github = await serve(list);
    const data = radarOn(github, { token_env: 'FORGE_TOKEN' });
    expect((await run(data)).failures).toEqual([]);
    expect(github.requests.map(({ headers }) => headers.authorization)).toEqual([
      `Bearer ${TOKEN}`,
      `Bearer ${TOKEN}`,
    ]);
    // Ages 30 to 179: 30 still open, worth 0, and 60 closed in 3 days, worth 90.
    expect(axis(await standing(data, 'oak'), 'reliability')).toMatchObject({
      score: 60,
      sources: [{}, { signals: 90 }],
    });
    expect(written(data)).not.toMatch(/private/i);
    expect((await run(data)).lines).toEqual(['oak, GitHub issues: 90 signals, nothing new.']);
    // The open ones are a day older, which changes no score. One issue has come of age.
    expect((await run(data, '2026-12-11')).lines[0]).toContain('1 new or changed');
  });

  const BOT = { closed_by: { type: 'Bot' } };
  const STALE = { labels: [{ name: 'Stale' }] };
  /** Beside one issue that was mended at once, and so scores 100. Both were opened 100 days ago. */
  test.each([
    ['by a stale bot after 67 days', 67, { state_reason: 'not_planned', ...BOT, ...STALE }, 50],
    ['by a stale bot after 9 days', 9, { state_reason: 'not_planned', ...BOT }, 50],
    ['as stale, by nobody that the list names', 9, { state_reason: 'not_planned', ...STALE }, 50],
    ['by a stale bot as completed', 9, { state_reason: 'completed', ...BOT, ...STALE }, 50],
    ['as not planned after 45 days', 45, { state_reason: 'not_planned' }, 50],
    ['as a duplicate after 45 days', 45, { state_reason: 'duplicate' }, 50],
    [
      'as not planned by a person after 2 days',
      2,
      { state_reason: 'not_planned', closed_by: { type: 'User' } },
      100,
    ],
    ['by a bot that merged its fix after 3 days', 3, { state_reason: 'completed', ...BOT }, 95],
  ])('scores an issue closed %s alike, whenever it is collected', async (_, days, how, value) => {
    let age;
    const [issue, open] = [issues[101], { created_at: ago(100), state: 'open', closed_at: null }];
    const closed = (after, more) => ({ ...open, state: 'closed', closed_at: ago(100 - after), ...more });
    const github = await serve(() => ({
      body: [
        { ...issue, id: 1, ...closed(0) },
        { ...issue, id: 2, ...(age < days ? open : closed(days, how)) },
      ],
    }));
    for (const ages of [[100], [31, 100]]) {
      const data = radarOn(github).editYaml(METHODOLOGY, (methodology) => {
        methodology.sources.find(({ collector }) => collector === 'github').full_at = 1;
      });
      for (age of ages) await run(data, ago(100 - age).slice(0, 10));
      expect(axis(await standing(data, 'oak', TODAY), 'reliability').score).toBe(value);
    }
  });

  test('waits for Retry-After and for the reset of a spent limit', async () => {
    let reset;
    const github = await serve((url, number) => {
      if (number === 1)
        return { status: 403, headers: { 'retry-after': '1' }, body: { message: 'secondary rate limit' } };
      if (number > 2) return list(url);
      reset = Math.floor(Date.now() / 1000) + 1;
      return {
        ...list(url),
        headers: { ...list(url).headers, 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': reset },
      };
    });
    expect((await run(radarOn(github))).failures).toEqual([]);
    expect(github.requests[1].at - github.requests[0].at).toBeGreaterThanOrEqual(990);
    expect(github.requests[2].at).toBeGreaterThanOrEqual(1000 * reset - 10);
  });

  test('with its limit spent for an hour, asks no more, and keeps no half list', async () => {
    const spent = { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': Math.floor(Date.now() / 1000) + 3590 };
    const github = await serve((url, number) => (number === 1 ? list(url) : { status: 403, headers: spent }));
    const data = radarOn(github).editYaml(
      'lab/radar/gather.yaml',
      ({ tools }) => (tools.yew = { github: { repository: 'yew/yew' } }),
    );
    expect((await run(data)).failures).toEqual(
      Array(2).fill(expect.stringContaining('Try again in 60 minutes')),
    );
    expect(github.requests).toHaveLength(2);
    expect(await held(data)).toEqual([]);
  });

  test.each(['link', 'location'])('sends nothing to another host that a %s names', async (header) => {
    setEnvironment('FORGE_TOKEN', TOKEN);
    const other = await serve(list);
    const github = await serve(() =>
      header === 'link'
        ? { headers: { link: `<${other.url}/>; rel="next"` }, body: [] }
        : { status: 301, headers: { location: other.url } },
    );
    expect((await run(radarOn(github, { token_env: 'FORGE_TOKEN' }))).failures[0]).toContain('another host');
    expect(other.requests).toEqual([]);
  });

  test('keeps GITHUB_TOKEN from any other server, and follows a renamed repository', async () => {
    setEnvironment('GITHUB_TOKEN', TOKEN);
    const github = await serve((url, number) =>
      number === 1
        ? { status: 301, headers: { location: `/repositories/1/issues${url.search}` } }
        : list(url),
    );
    expect((await run(radarOn(github))).lines[0]).toContain('90 signals');
    expect(JSON.stringify(github.requests)).not.toContain(TOKEN);
  });
});

test('Discourse is read page by page past an old pinned topic, and its 429 is honoured', async () => {
  const topics = Array.from({ length: 150 }, (_, index) => ({
    id: index + 2,
    slug: 'private-words',
    created_at: ago(2 * index),
    posts_count: 3,
    reply_count: 0,
  }));
  topics.unshift({ id: 1, created_at: ago(900), posts_count: 50, pinned: true });
  const forum = await serve((url, number) => {
    if (number === 2) return { status: 429, headers: { 'retry-after': '1' }, body: 'Slow down' };
    if (url.pathname !== '/forum/c/help/6/l/latest.json' || url.searchParams.get('order') !== 'created')
      return undefined;
    const page = Number(url.searchParams.get('page'));
    return {
      body: {
        users: [{ username: 'private-name' }],
        topic_list: {
          more_topics_url: `/latest?page=${page + 1}`,
          topics: topics.slice(30 * page, 30 * page + 30),
        },
      },
    };
  });
  const data = gather(bareRadar(), {
    tools: { oak: { discourse: { url: `${forum.url}/forum/`, category: 'help/6' } } },
  });
  await run(data);
  expect(forum.requests.map(({ url }) => url.searchParams.get('page')).join('')).toBe('01123');
  // Ages 8 to 178, each with 2 replies of 4.
  expect(axis(await standing(data, 'oak'), 'community')).toMatchObject({
    score: 50,
    sources: [{ signals: 86 }, {}],
  });
  expect(written(data)).not.toMatch(/private/i);
});

test.each([
  ['counts', true],
  ['does not count', false],
])('a Discourse forum that %s notices as posts gives the same replies', async (_, countsNotices) => {
  // Post types: 1 is a post, 2 one in the staff's colour, and 3 a notice.
  const topics = [
    [{ closed: true }, [1, 3]],
    [{ closed: true }, [1, 1, 2, 3]],
    [{ posters: [{ user_id: 7 }, { user_id: -1 }] }, [1, 3, 3]],
    [{ archived: true }, [1, ...Array(25).fill(3), 1, 3]],
    [{}, [1, 1]],
  ].map(([state, types], id) => ({
    ...{ id, created_at: ago(10), ...state },
    posts_count: types.filter((type) => countsNotices || type !== 3).length,
    posts: types.map((post_type, at) => ({ id: 100 * id + at, post_number: at + 1, post_type })),
  }));
  const forum = await serve(({ pathname, searchParams }) => {
    if (pathname === '/latest.json') return { body: { topic_list: { topics } } };
    const { posts } = topics[/\d+/.exec(pathname)];
    const asked = searchParams.getAll('post_ids[]').map(Number);
    const post_stream = pathname.endsWith('/posts.json')
      ? { posts: posts.filter(({ id }) => asked.includes(id)) }
      : { posts: posts.slice(0, 20), stream: posts.map(({ id }) => id) };
    return { body: { post_stream } };
  });
  const data = gather(bareRadar(), { tools: { oak: { discourse: { url: forum.url } } } });
  await run(data);
  expect((await held(data)).map(({ value }) => value)).toEqual([0, 2, 0, 1, 1]);
});

test('Hacker News is read past its 1,000 hits, without the stories that only resemble the phrase', async () => {
  const start = Date.parse(ago(5)) / 1000;
  const stories = Array.from({ length: 1300 }, (_, index) => ({
    objectID: String(5000 - index),
    created_at_i: start - 60 * Math.floor(index / 3),
    title: index % 13 === 0 ? 'Oak Coders unite' : 'Show HN: oak-code 2',
    author: 'private-name',
    url: null,
    points: 25,
  }));
  const algolia = await serve(({ searchParams }) => {
    const [from, to] = searchParams.get('numericFilters').match(/\d+/g).map(Number);
    const found = stories.filter(({ created_at_i: time }) => time >= from && time <= to).slice(0, 1000);
    const size = Number(searchParams.get('hitsPerPage'));
    return {
      body: {
        nbPages: Math.ceil(found.length / size),
        hits: found.slice(size * searchParams.get('page')).slice(0, size),
      },
    };
  });
  const data = gather(bareRadar(), {
    hacker_news: { url: algolia.url },
    tools: { oak: { hacker_news: { phrase: 'Oak Code' } } },
  });
  await run(data);
  expect(axis(await standing(data, 'oak'), 'community')).toMatchObject({
    score: 25,
    sources: [{}, { signals: 1200 }],
  });
});

test('a sign-in page in place of a list is a failure, and the command exits with 1', async () => {
  const forum = await serve(() => ({ body: '<h1>Log in</h1>' }));
  const data = gather(bareRadar(), { tools: { oak: { discourse: { url: forum.url } } } });
  expect(await data.cli('radar', 'collect')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('not what this API documents'),
  });
});

describe('a review site’s export', () => {
  const bring = (data, content, options = {}) => {
    data.write('export.csv', content);
    return at(data, (context) => importTables(context, [data.path('export.csv')], options));
  };
  const CLEAN =
    'Product,Date,Rating,Reviewer,Interface\noak,2026-11-13,4.5,Private Name,3\noak,2026-11-02,4,Private Name,\noak,2026-11-02,4,Other Name,\n';

  test('gives the same signals however it was saved, keeps no name, and counts once', async () => {
    const data = bareRadar();
    await bring(data, CLEAN);
    expect((await held(data)).map(({ date, value, axis }) => `${date} ${value} ${axis}`).sort()).toEqual([
      '2026-11-02 4 undefined',
      '2026-11-02 4 undefined',
      '2026-11-13 3 interface',
      '2026-11-13 4.5 undefined',
    ]);
    expect(written(data)).not.toMatch(/name/i);
    const saved =
      '\uFEFFOur reviews\r\n\r\nDATE;Stars;interface\r\n02.11.2026;4/5;\r\n13.11.2026;4,5 stars;3\r\n;;\r\n02.11.2026;4 out of 5;n/a\r\n';
    expect((await bring(data, saved, { tool: 'oak' })).lines[0]).toBe(
      'oak, Review sites: 4 signals, nothing new.',
    );
  });

  test('may rate axes alone, and a column that is not read is named', async () => {
    const data = bareRadar();
    const { lines } = await bring(data, 'tool,date,Autonomy,Contxt\noak,2026-11-02,4,3\n');
    expect(await held(data)).toMatchObject([{ axis: 'autonomy', value: 4 }]);
    expect(lines[1]).toContain('Left out the column "Contxt"');
  });

  test('with bad rows is refused whole, with each line', async () => {
    const data = bareRadar();
    const error = await bring(
      data,
      `${CLEAN}oak,2026-11-03,85,,\noka,2027-01-01,4,,\noak,2026-11-03,4/10,,\n`,
    ).catch((thrown) => thrown);
    expect(error.problems.map(({ line }) => line)).toEqual([5, 6, 6, 7]);
    expect(await held(data)).toEqual([]);
  });
});
