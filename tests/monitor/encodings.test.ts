import { expect, test } from 'vitest';
import { extractText } from '../../src/services/monitor/text/extract.ts';

const latin1 = (text) => Buffer.from(text, 'latin1');

test.each([
  ['a text with a byte-order mark', { bytes: Buffer.from('\uFEFFVie privée', 'utf16le'), isHtml: false }],
  ['a text whose header names it', { bytes: latin1('Vie privée'), isHtml: false, charset: 'latin1' }],
  ['a page that names it', { bytes: latin1('<meta charset=latin1>Vie privée'), isHtml: true }],
  [
    'a page that names UTF-8, and cuts a letter in two',
    { bytes: latin1('<meta charset=utf-8><meta content="priv\xC3">Vie priv\xC3\xA9e'), isHtml: true },
  ],
])('the encoding is that of %s', (_, capture) => {
  expect(extractText(capture)).toBe('Vie privée\n');
});

test.each([
  { bytes: latin1('<p>Vie privée \xEF\xBF\xBD'), isHtml: true },
  { bytes: latin1('<meta charset=latin1> Vie privée'), isHtml: false },
])('UTF-8 that is only assumed must fit (%#)', (capture) => {
  expect(() => extractText(capture)).toThrow('not UTF-8');
});
