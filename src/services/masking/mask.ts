/** Takes names out of a text. */
import { CAMEL_GAP, type Names } from './names.ts';

const MASK = '[name]';

/** Gives the text with each name replaced, and the names as they stood in it. */
export type Masker = (text: string) => { text: string; found: string[] };

type Span = [start: number, end: number];

/** Characters that show nothing, and that could split a name or sign a text. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
const JOINT = '[\\s\\p{Pd}_.*/:]';
const WORD_END = '(?![\\p{L}\\p{N}])';
const INTRODUCTION = `\\b(?:I am|I['’]m|my name is) [*_"“]{0,2}`;
const DOMAIN = `\\.(?:ai|app|co|com|dev|io|net|org)${WORD_END}`;
const VERSION = '(?: v?\\d+(?:\\.\\d+)+|-v?\\d[\\da-z]*|(?<=\\d)\\.\\d+)';
/** Between two words of one name. The end of a sentence or of a line is no such gap. */
const GAP = '[\\p{Zs}\\p{Pd}_./:]';

export function maskerOf({ whole, parts, minor = [] }: Names, mask = MASK): Masker {
  const capitals = (words: readonly string[]): string[] => words.map((word) => word.toUpperCase());
  const lettered = minor.filter((word) => /^\p{L}./u.test(word));
  const titled = lettered.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  // Each name is sought by itself, so that "Quillon Writers" cannot hide "Quillon" behind a longer near miss.
  const patterns = [
    ...sourcesOf(whole).map((source) => new RegExp(source, 'giu')),
    ...sourcesOf([...parts, ...capitals(parts)]).map((source) => new RegExp(source, 'gu')),
    new RegExp(`${anyOf(parts)}(?:(?<=${INTRODUCTION}${anyOf(parts)})|(?=${DOMAIN}))`, 'giu'),
    new RegExp(
      `(?<=${INTRODUCTION.replace('my', '[Mm]y')})${anyOf([...titled, ...capitals(lettered)])}`,
      'gu',
    ),
  ];
  // Also mask what follows a name: "[name] 2.5 Flash" and "[name].io" would still reveal it.
  const rest = new RegExp(`(?:${VERSION}|${GAP}${anyOf([...parts, ...minor])}${WORD_END}|${DOMAIN})*`, 'iuy');

  return (original) => {
    const text = original.normalize().replace(INVISIBLE, '');
    const spans = patterns
      .flatMap((pattern) => [...text.matchAll(pattern)])
      .map(({ index, 0: name }): Span => [index, index + name.length])
      .filter((span) => !span.some((at) => isInsideWord(text, at)))
      .sort(([a], [b]) => a - b);
    const joined: Span[] = [];
    for (const [start, end] of spans) {
      const last = joined.at(-1);
      if (last && end <= last[1]) continue;
      rest.lastIndex = end;
      const reach = end + (rest.exec(text)?.[0].length ?? 0);
      // The number of masks in a row would tell a long name from a short one.
      if (last && (start <= last[1] || (start === last[1] + 1 && /[ /-]/.test(text[last[1]]!))))
        last[1] = reach;
      else joined.push([start, reach]);
    }
    const kept = [...joined, [text.length]].map(([start], index) =>
      text.slice(joined[index - 1]?.[1], start),
    );
    return { text: kept.join(mask), found: joined.map((span) => text.slice(...span)) };
  };
}

/** The longest comes first. */
function sourcesOf(names: readonly string[]): string[] {
  const sources = names.map((name) =>
    name
      .normalize()
      .split(new RegExp(`${JOINT}+`, 'u'))
      .filter(Boolean)
      .map((word) => word.split(CAMEL_GAP).map(spelt).join('[ -]?'))
      .join(`${JOINT}{0,3}`),
  );
  return [...new Set(sources)].filter(Boolean).sort((a, b) => b.length - a.length);
}

/** A letter with an accent may be typed without it. */
function spelt(word: string): string {
  return word
    .replace(/[\\^$+?()[\]{}|]/g, '\\$&')
    .replace(/(?![a-zA-Z])\p{Script=Latin}/gu, (letter) => `[${letter}${letter.normalize('NFD')[0]}]`);
}

function anyOf(names: readonly string[]): string {
  return `(?:${sourcesOf(names).join('|') || '(?!)'})`;
}

/** Chinese has no gaps between words, and "MyName" and "AIName" have one each. */
function isInsideWord(text: string, at: number): boolean {
  const around = at === 0 ? '' : text.slice(at - 1, at + 2);
  return /^[\p{Lu}\p{Ll}]{2}|^\d\d/u.test(around) && !/^\p{Ll}\p{Lu}|^\p{Lu}{2}\p{Ll}/u.test(around);
}
