/** Word and character errors: the Levenshtein distance, with each substitution, deletion and insertion as 1. */
import { distance } from 'fastest-levenshtein';
import { normalize, type Normalization } from './normalize.ts';

/** Kept as two counts, so that a pooled error rate can be summed from many texts. */
export interface ErrorCount {
  errors: number;
  /** The length of the reference. */
  length: number;
}

/** Scripts that put no space between words. The long vowel mark of Japanese belongs to no one script. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/gu;

/** Makes a word of each character of a script without spaces, as the mixed error rate does. */
export function spacedOut(text: string): string {
  return text.replace(UNSPACED, ' $& ');
}

export function hasUnspacedScript(text: string): boolean {
  return text.search(UNSPACED) !== -1;
}

/** Word errors, where each character of a script without spaces is a word. */
export function mixedErrors(reference: string, text: string, normalization: Normalization): ErrorCount {
  // Normalised first, since that may join two characters into one.
  const words = (whole: string): string => spacedOut(normalize(whole, normalization));
  return wordErrors(words(reference), words(text), 'none');
}

export function wordErrors(reference: string, text: string, normalization: Normalization): ErrorCount {
  const words = (whole: string): string[] => normalize(whole, normalization).match(/\S+/g) ?? [];
  return countErrors(words(reference), words(text));
}

/** A character is a Unicode code point. */
export function characterErrors(reference: string, text: string, normalization: Normalization): ErrorCount {
  return countErrors([...normalize(reference, normalization)], [...normalize(text, normalization)]);
}

/** 1 − the error rate, not below 0. */
export function accuracy({ errors, length }: ErrorCount): number {
  return errors === 0 ? 1 : Math.max(0, 1 - errors / length);
}

/** The library is fast but compares strings, so each token is spelt as one UTF-16 code unit. */
function countErrors(reference: string[], text: string[]): ErrorCount {
  const inText = new Set(text);
  const shared = [...new Set(reference)].filter((token) => inText.has(token));
  if (shared.length > 0xfffe) throw new RangeError('The texts share more than 65,534 different words.');
  const letters = new Map(shared.map((token, index) => [token, String.fromCharCode(index + 2)]));
  // A token that the other side lacks never matches, so one letter for each side serves them all.
  const spelt = (tokens: string[], unmatched: string): string =>
    tokens.map((token) => letters.get(token) ?? unmatched).join('');
  return { errors: distance(spelt(reference, '\x00'), spelt(text, '\x01')), length: reference.length };
}
