import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { extractText } from '../../src/services/monitor/text/extract.ts';
import { passagesChanged } from '../../src/services/monitor/text/passages.ts';
import { PageText } from '../../src/services/monitor/text/quotes.ts';
import { monitor, rubricBoard, startVendor } from './vendor.ts';

const SEEDED = { seed: 5, numRuns: 150 };
const words = fc.array(fc.stringMatching(/^[a-e]{1,3}$/), { minLength: 1, maxLength: 60 });

test.each([
  ['<title>T</title><style>p{}</style><h1>A &amp; B</h1><p>One\n two<br>three', 'A & B\nOne two\nthree\n'],
  ['<b>Pro</b><span>$</span><span>10</span><sup>.50</sup>, see <a>terms</a>.', 'Pro $10.50, see terms.\n'],
  ['<table><tr><td>1<td>20<tr><td>3<td>4</table>', '1 20\n3 4\n'],
  ['<p>Daten&shy;schutz&nbsp;<svg><title>icon</title></svg>gilt', 'Datenschutz gilt\n'],
  [Buffer.from('<meta charset="windows-1252"><p>Vie priv\xe9e \x80', 'latin1'), 'Vie privée €\n'],
  [Buffer.from('\uFEFF<p>隐私', 'utf16le'), '隐私\n'],
])('the text of %s', (source, expected) => {
  expect(extractText({ bytes: Buffer.from(source), isHtml: true })).toBe(expected);
});

test.each([
  ['Pro $10', 'Pro\n$10 5 seats', true],
  ['Pro $10', 'Pro $10. Team $20', true],
  ['Pro $10', 'Pro $100', false],
  ['Pro $10', 'Pro $10.50', false],
  ['5 a month', '$1.5 a month or $25 a month', false],
  ["We don't sell", '😀 We don’t\nsell', true],
  ['we sell', 'We sell', false],
])('the quote %j in %j: %s', (quote, text, expected) => {
  expect(new PageText(text).has(quote)).toBe(expected);
});

test('markup between words is never a change', () => {
  const gaps = fc.infiniteStream(
    fc.constantFrom(' ', '\n', '<br>', '</p><p>', ' <b>', '</b> ', '<i></i>', ' <!-- x -->'),
  );
  fc.assert(
    fc.property(words, gaps, (list, gap) => {
      const text = extractText({
        bytes: Buffer.from(list.map((word) => word + gap.next().value).join('')),
        isHtml: true,
      });
      expect(text.trim().split(/\s/)).toEqual(list);
      expect(passagesChanged(list.join(' '), text)).toEqual([]);
    }),
    SEEDED,
  );
});

test('the passages, put in their places, turn the older text into the newer', () => {
  const lines = fc.array(
    words.map((list) => list.slice(0, 12).join(' ')),
    { maxLength: 12 },
  );
  const bare = (text) => text.replace(/\s/g, '');
  fc.assert(
    fc.property(lines, lines, lines, lines, (a, shared, b, c) => {
      const [older, newer] = [[...a, ...shared, ...b].join('\n'), [...c, ...shared, ...a].join('\n')];
      let text = bare(older);
      for (const { before, after, place } of passagesChanged(older, newer).toReversed()) {
        expect(text.slice(...place)).toBe(bare(before));
        text = text.slice(0, place[0]) + bare(after) + text.slice(place[1]);
      }
      expect(text).toBe(bare(newer));
    }),
    SEEDED,
  );
});

describe('real policy pages', { tags: ['real-data'] }, () => {
  const path = (name) => join(process.env.LEDGERBOARD_REAL_DATA, 'policy-pages', name);
  const expected = () => JSON.parse(readFileSync(path('expected.json'), 'utf8'));

  test('each quote is found where it is, and nowhere else', () => {
    for (const { quote, present, absent } of expected().quotes) {
      for (const name of [...present, ...absent]) {
        const text = extractText({ bytes: readFileSync(path(name)), isHtml: name.endsWith('.html') });
        expect(new PageText(text).has(quote), `${quote} in ${name}`).toBe(present.includes(name));
      }
    }
  });

  test('new markup is no change, a new clause is one, and an empty shell is a failed check', async () => {
    const { pairs, quotes, empty_text } = expected();
    const { pages, url } = await startVendor();
    for (const { before, after, text_differs } of pairs) {
      const board = rubricBoard();
      const serve = async (name, day) => {
        const headers = { 'content-type': name.endsWith('.md') ? 'text/markdown' : 'text/html' };
        pages['/terms'] = (response) => response.writeHead(200, headers).end(readFileSync(path(name)));
        return (await monitor(board, day, { url: `${url}/terms` })).terms;
      };
      await serve(before, '2026-01-01');
      expect((await serve(empty_text[0], '2026-01-02')).outcome).toBe('failed');
      const { outcome, passages } = await serve(after, '2026-01-03');
      expect(outcome).toBe(text_differs ? 'changed' : 'unchanged');
      for (const { quote, present, absent } of quotes) {
        const side = (name) => passages.map((passage) => passage[name]).join(' ');
        if (absent.includes(before) && present.includes(after)) expect(side('after')).toContain(quote);
        if (present.includes(before) && absent.includes(after)) expect(side('before')).toContain(quote);
      }
    }
  });
});
