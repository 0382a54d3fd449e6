/** Records give reasons as codes and numbers. Those of version 0.1.0 gave them in English, which is read back here. */
import { z } from 'zod';
import { addedIn, CODES_SINCE, worded } from './field-marks.ts';

/** So that a record stays small, a reason names a few of the things that it is about, and counts all. */
export const someIds = {
  ids: z.array(z.string()).describe('All of them up to six, or else the first five.'),
  count: z.int(),
};

export type SomeIds = z.output<z.ZodObject<typeof someIds>>;

export function someOf(ids: readonly string[]): SomeIds {
  return { ids: ids.length > 6 ? ids.slice(0, 5) : [...ids], count: ids.length };
}

/** A sentence of version 0.1.0, and the code for what it captures. Editions hold these, so they never change. */
export type FirstWording<Code> = [pattern: RegExp, code: (...captured: string[]) => Code];

/** A sentence that no pattern knows stays as it is, and so agrees with no code. */
function codesFrom<Code>(texts: string[], wordings: readonly FirstWording<Code>[]): (Code | string)[] {
  return texts.map((text) => {
    const found = wordings.find(([pattern]) => pattern.test(text));
    return found ? found[1](...found[0].exec(text)!.slice(1)) : text;
  });
}

/** From "1,200". */
export function countFrom(text: string): number {
  return Number(text.replaceAll(',', ''));
}

/** From "a, b and c", or "a, b, c, d, e and 7 others". */
export function idsFrom(text: string): SomeIds {
  const ids = text.split(/, | and /);
  const [, others] = /^([\d,]+) others$/.exec(ids.at(-1)!) ?? [];
  return others ? { ids: ids.slice(0, -1), count: ids.length - 1 + countFrom(others) } : someOf(ids);
}

type ReasonFields<Words extends string, Codes extends string, Code> = Record<Words, z.ZodArray<z.ZodString>> &
  Record<Codes, z.ZodArray<z.ZodType<Code>>>;

/**
 * The two fields of a list of reasons: `codes`, which records hold, and `words`, the same in English.
 * `text` is given the object that holds both.
 */
export function reasonFields<Words extends string, Codes extends string, Code, Holder = unknown>(
  words: Words,
  codes: Codes,
  schema: z.ZodType<Code>,
  text: (code: Code, holder: Holder) => string,
  first: readonly FirstWording<Code>[],
): NoInfer<ReasonFields<Words, Codes, Code>> {
  const word = (holder: Holder & Record<Codes, Code[]>): string[] =>
    holder[codes].map((code) => text(code, holder));
  return {
    [words]: worded(z.array(z.string()), word),
    [codes]: addedIn(CODES_SINCE, z.array(schema), (older) => codesFrom(older[words] as string[], first)),
  } as ReasonFields<Words, Codes, Code>;
}
