/** Turns text into the glyphs of a line, from left to right. */
import bidiFactory from 'bidi-js';
import { sum } from 'd3-array';
import { glyphOf, type Glyph, type Type } from './glyphs.ts';

const bidi = bidiFactory();

/** Scripts whose letters keep their shape. Others, such as Arabic, would come out misspelt. */
const UNJOINED =
  /^[\P{L}\p{sc=Common}\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Armn}\p{sc=Geor}\p{sc=Hebr}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]*$/u;

/** The text without what cannot be drawn, such as emoji and vowel points. Null if that would lose a letter. */
export function drawable(text: string, type: Type): string | null {
  const letters = [
    ...text
      .normalize('NFKC')
      .replace(/\s/g, ' ')
      .replace(/[\p{M}\p{Cc}\p{Cf}]/gu, ''),
  ];
  const lost = letters.filter((letter) => glyphOf(letter, type) === null);
  if (!UNJOINED.test(text) || /\p{L}/u.test(lost.join(''))) return null;
  const kept = letters.filter((letter) => !lost.includes(letter));
  return kept.join('').replace(/ +/g, ' ').trim() || null;
}

export function widthOf(text: string, type: Type): number {
  return sum(text, (letter) => glyphOf(letter, type)!.advance);
}

export function glyphsOf(text: string, type: Type): Glyph[] {
  const ordered = bidi.getReorderedString(text, bidi.getEmbeddingLevels(text));
  return [...ordered].map((letter) => glyphOf(letter, type)!);
}
