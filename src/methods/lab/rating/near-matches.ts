/** Finds what masking left in a text and may still be a name. Only a person can tell. */
import { distance } from 'fastest-levenshtein';
import type { Names } from '../../../services/masking/names.ts';
import { rarityOf } from '../../../services/masking/ordinary-words.ts';

export interface NearMatch {
  word: string;
  /** The word of a name that it resembles. */
  like: string;
}

/** Shorter words would match too many others, as substrings or within one typo. */
const LEAST_TO_CONTAIN = 3;
const LEAST_TO_MISSPELL = 5;
const LEAST_FOR_TWO_SLIPS = 7;

export function nearMatcherOf({ whole, parts, minor = [] }: Names): (masked: string) => NearMatch[] {
  const byLetters = (names: string[]): Map<string, string> =>
    new Map(names.map((name) => [plain(name), name] as const).filter(([letters]) => letters.length > 1));
  const distinctive = byLetters([...parts, ...whole]);
  const ordinary = byLetters(minor);

  const resembled = (word: string): string | undefined => {
    const letters = plain(word);
    const same = distinctive.get(letters) ?? (/^\p{Lu}/u.test(word) ? ordinary.get(letters) : undefined);
    if (same !== undefined) return same;
    const isEnglish = rarityOf(word) !== 'unknown';
    return [...distinctive].find(([name]) =>
      isEnglish
        ? letters === `${name}s`
        : (name.length >= LEAST_TO_CONTAIN && letters.includes(name)) ||
          (name.length >= LEAST_TO_MISSPELL &&
            distance(name, letters) <= (name.length >= LEAST_FOR_TWO_SLIPS ? 2 : 1)),
    )?.[1];
  };
  // The second form is a name spelt out, as in "Z.E.D".
  const words = /(?:\p{L}[ .-]){2,40}\p{L}(?!\p{L})|[\p{L}\p{M}]+\d*/gu;
  return (masked) =>
    [...new Set(masked.replaceAll('[name]', ',').match(words))].flatMap((word) => {
      const like = resembled(word);
      return like === undefined ? [] : { word, like };
    });
}

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();
}
