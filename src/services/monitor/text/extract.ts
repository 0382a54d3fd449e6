/** A page's words, one block a line. */
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { Parser } from 'htmlparser2';
import { CheckFailure, MONITOR_LIMITS, type Capture } from '../capture.ts';

const UNSEEN = new Set('title style script noscript template iframe'.split(' '));
const BLOCKS = new Set(
  `address article aside blockquote br caption dd details dialog div dl dt fieldset figcaption figure footer form
   h1 h2 h3 h4 h5 h6 header hr legend li main nav ol option p pre section summary table tr ul`.split(/\s+/),
);
const CELLS = new Set(['td', 'th']);

/** Stands for the edge of an inline element, until it is known what is on both sides. */
const EDGE = '\0';

export function extractText(capture: Capture): string {
  const source = decoded(capture);
  if (source.includes('\0') || source.startsWith('%PDF-'))
    throw new CheckFailure('It is neither HTML nor text. Save its words in a .txt file.');
  const lines = (capture.isHtml ? wordsOfHtml(source) : source)
    .replace(/[\u00AD\u200B\u2060]|[^\P{Cc}\s]/gu, '')
    .normalize()
    .split(/[\r\n]/)
    .map((line) => line.replace(/\s+/g, ' ').trim());
  return lines.flatMap((line) => (line === '' ? [] : `${line}\n`)).join('');
}

/** As a browser decodes it. But UTF-8 that is only assumed must fit: garbled letters would pass for a change. */
function decoded({ bytes, isHtml, charset }: Capture): string {
  const sniffer = new Sniffer({
    defaultEncoding: 'utf-8',
    ...(charset && { transportLayerEncodingLabel: charset }),
    // A text that mentions an encoding does not name its own, so only its byte-order mark is looked at.
    ...(!isHtml && { maxBytes: 3 }),
  });
  sniffer.write(bytes);
  try {
    return new TextDecoder(sniffer.encoding, { fatal: sniffer.resultType === ResultType.DEFAULT }).decode(
      bytes,
    );
  } catch {
    throw new CheckFailure('It is not UTF-8 text, and names no other encoding. Save its words as UTF-8.');
  }
}

function wordsOfHtml(html: string): string {
  const pieces: string[] = [];
  let depth = 0;
  let unseen = 0;
  const onTag = (name: string, step: number): void => {
    depth += step;
    if (depth > MONITOR_LIMITS.nesting)
      throw new CheckFailure(`Its markup is nested deeper than ${MONITOR_LIMITS.nesting} levels.`);
    if (UNSEEN.has(name)) unseen += step;
    else if (unseen === 0) pieces.push(BLOCKS.has(name) ? '\n' : CELLS.has(name) ? ' ' : EDGE);
  };
  new Parser({
    onopentagname: (name) => onTag(name, 1),
    onclosetag: (name) => onTag(name, -1),
    ontext: (text) => void (unseen === 0 && pieces.push(text.replace(/\s+/g, ' '))),
  }).end(html);
  // An edge parts two words, as in <b>Pro</b><b>$10</b>, and leaves punctuation where it is.
  return pieces
    .join('')
    .replace(/(?<=[\p{L}\p{N}])\0+(?=[\p{L}\p{N}\p{Sc}])|(?<=[.,:;!?])\0+(?=\p{L})/gu, ' ')
    .replaceAll(EDGE, '');
}
