import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { METHODS } from '../../src/methods/index.ts';
import { addFact } from '../../src/methods/lab/facts/add-fact.ts';
import { withFact } from '../../src/methods/lab/facts/facts-file.ts';
import { openCatalogue } from '../../src/methods/lab/facts/open-catalogue.ts';
import { html, PRIVACY, rubricBoard, startVendor } from './vendor.ts';

async function add(board, request) {
  const { dataset, catalogue } = await openCatalogue(board.root, METHODS, '2026-02-01');
  const usual = { tool: 'a', item: 'training', answer: 'never', day: '2026-02-01', timeout: 60, delay: 0 };
  return addFact(dataset, catalogue, { ...usual, ...request });
}

test("`fact` cites the page in the page's own spelling, and lists what is still open", async () => {
  const { url } = await startVendor({ '/privacy': '<p>We don’t train on\n<em>your</em> data: never.' });
  const board = rubricBoard().tool('a');
  const quote = "We don't  train on your data: never.";
  const { stdout } = await board.cli(
    'fact',
    'a',
    'training',
    'never',
    '--url',
    `${url}/privacy#ai`,
    '--quote',
    quote,
    '--enterprise-only',
    '--delay',
    '0',
  );
  expect(stdout).toMatch(/^Added training: never to data\/facts\/a.yaml.\n\n2 items are still open/);
  expect(stdout).toMatch(/gdpr +OPEN +dpa, not_stated/);
  expect(parse(board.read('data/facts/a.yaml')).facts).toMatchObject([
    {
      dimension: 'other',
      url: `${url}/privacy#ai`,
      quote: 'We don’t train on your data: never.',
      enterprise_only: true,
    },
  ]);
  expect(await board.problems()).toEqual([]);
});

test('facts from one saved page share a snapshot, need no request, and follow a renamed tool', async () => {
  const { url, requests } = await startVendor();
  const board = rubricBoard().tool('a', { former_ids: ['old'] });
  board.write('saved.html', html(PRIVACY)).write('data/facts/old.yml', 'facts: []\n');
  const source = { url, file: board.path('saved.html') };
  await add(board, { ...source, quote: PRIVACY[1] });
  await add(board, { ...source, item: 'other.audit', answer: 'not_stated' });
  expect(parse(board.read('data/facts/old.yml')).facts.map(({ item }) => item)).toEqual([
    'training',
    'audit',
  ]);
  expect(Object.keys(board.hashes('data/monitor/snapshots'))).toHaveLength(2);
  expect([requests, await board.problems()]).toEqual([[], []]);
});

test('two facts that are added at once are both kept', async () => {
  const { url } = await startVendor({ '/': html(PRIVACY) });
  const board = rubricBoard().tool('a');
  await Promise.all(
    ['gdpr', 'audit'].map((item) =>
      board.spawn('fact', 'a', item, 'not_stated', '--url', url, '--delay', '0.3'),
    ),
  );
  expect(parse(board.read('data/facts/a.yaml')).facts).toHaveLength(2);
});

test('a wrong request writes nothing, and says what to do', async () => {
  const { url } = await startVendor({ '/': html(PRIVACY), '/shell': 'Loading…' });
  const board = rubricBoard().tool('a').write('page.pdf', '%PDF-1.7').write('page.txt', '\n');
  const before = board.hashes();
  for (const [request, message] of [
    [{ quote: 'We never train on recordings' }, /not on the page.*\n {2}We never train on your recordings.$/],
    [{}, /Pass --quote/],
    [{ item: 'trainig' }, /Did you mean "training"/],
    [{ answer: 'dpa' }, /Known: never, used, not_stated/],
    [{ answer: 'not_stated', url: `${url}/shell` }, /empty shell.*--file/],
    [{ answer: 'not_stated', file: board.path('page.pdf') }, /copy its words into a .txt file/],
    [{ answer: 'not_stated', file: board.path('page.txt') }, /page.txt:1: It holds no text/],
  ])
    await expect(add(board, { url, ...request })).rejects.toThrow(message);
  expect(board.hashes()).toEqual(before);
});

test.each([
  '# Ours\nfacts:\n- {item: a,\n  answer: b}   # why\n',
  'facts:\r\n    - item: a\r\n# the end',
  '\uFEFF---\nfacts:\n  - quote: |\n      Two\n      lines\n',
])('a fact is added to %j without touching its lines', (text) => {
  const fact = { item: 'new', quote: '- "so": #1\nand more' };
  const result = withFact(text, fact);
  expect(result.startsWith(text)).toBe(true);
  expect(parse(result).facts).toEqual([...parse(text).facts, fact]);
});
