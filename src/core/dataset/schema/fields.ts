/**
 * The kinds of value that the dataset's files share. Each `error` completes the sentence
 * "FIELD is VALUE, but must be …".
 */
import { z } from 'zod';
import { readingsOfDay } from '../../../base/day.ts';

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

function safeName(pattern: RegExp, letters: string): z.ZodString {
  return z
    .string()
    .regex(pattern, {
      error: `an id: up to 120 ${letters}, digits, ".", "_" and "-", starting with a letter or digit and not ending in "."`,
    })
    .refine((name) => !RESERVED_ON_WINDOWS.test(name), {
      error: 'another id, since Windows reserves that file name',
    });
}

export const id = safeName(/^[a-z0-9](?:[a-z0-9._-]{0,118}[a-z0-9_-])?$/, 'lower-case letters');

export const taskId = safeName(/^[A-Za-z0-9](?:[A-Za-z0-9._-]{0,118}[A-Za-z0-9_-])?$/, 'letters');

export const text = z.string().regex(/\S/, { error: 'some text, not blank' });

export const hash = z
  .string()
  .regex(/^[0-9a-fA-F]{64}$/, { error: 'a SHA-256 hash: 64 hexadecimal digits' })
  .toLowerCase();

export const address = z
  .string()
  .refine((value) => /^https?:\/\/\S+$/i.test(value) && URL.canParse(value), {
    error: 'a whole address that starts with https:// or http://',
  })
  .meta({ format: 'uri' });

export const day = z
  .string({ error: 'a date such as 2026-12-01' })
  .transform((spelling, context) => {
    const readings = readingsOfDay(spelling);
    if (readings.length === 1) return readings[0] as string;
    const message =
      readings.length === 0
        ? 'a day that exists, written like 2026-12-01'
        : `written year first, since it could mean ${readings.join(' or ')}`;
    context.issues.push({ code: 'custom', input: spelling, message });
    return z.NEVER;
  })
  .meta({ format: 'date' });

/** Always of one length, so that times sort as text. */
export const timeOfDay = z
  .string()
  .regex(/^([01]\d|2[0-3])(:[0-5]\d){2}\.\d{3}$/, { error: 'a time in UTC, written like "09:30:00.000"' });

const EMPTY_OR_DOTS = /(^|\/)\.{0,2}(\/|$)/;

export const relativePath = z
  .string()
  .refine((path) => !/[\\:\p{Cc}]/u.test(path) && !EMPTY_OR_DOTS.test(path), {
    error: 'a path that stays inside its folder: relative, with "/" between names, and without ".."',
  });

export function between(low: number, high: number, hint = ''): z.ZodNumber {
  const error = `a number from ${low} to ${high}${hint}`;
  return z.number({ error }).min(low, { error }).max(high, { error });
}

export function wholeNumber(low: number, high: number): z.ZodInt {
  const error = `a whole number from ${low} to ${high}`;
  return z.int({ error }).min(low, { error }).max(high, { error });
}

/** The bound keeps every sum of such numbers finite. */
export const LARGEST = 1e15;

export const amount = z
  .number({ error: 'a number, 0 or more' })
  .min(0, { error: 'a number, 0 or more' })
  .max(LARGEST, { error: `at most ${LARGEST}` });

/** One of a few fixed words, read in any letter case. */
export function choice<const Word extends string>(words: readonly [Word, ...Word[]]): z.ZodType<Word> {
  const spelled = (value: unknown): unknown =>
    typeof value === 'string' && !words.includes(value as Word) ? value.trim().toLowerCase() : value;
  return z.preprocess(spelled, z.enum(words));
}

export function distinct<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).refine((items) => new Set(items).size === items.length, {
    error: 'a list that names nothing twice',
  });
}

/**
 * Marks a field of a board or record as text from the evidence. An edition can never change, so it stores only
 * the text's hash. The mark is this object's identity, so call `describe` on a wrapper and never on this.
 */
export const freeText = z
  .string()
  .describe('An edition and its exports have "sha256:" and the hash of this text in its place.');
