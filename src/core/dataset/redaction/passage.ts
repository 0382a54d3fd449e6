import type { Entry, KeyPath } from '../read/entry.ts';

/** A piece of free text in the evidence, such as an error or a rationale. No score depends on its words. */
export interface Passage {
  entry: Entry<unknown>;
  keys: KeyPath;
  text: string;
  /** Files that it may repeat, by path from the root. Redacting one of them redacts this too. */
  drawnFrom?: readonly string[];
  /** Passages of one scope that have the same text are copies of each other, and are redacted together. */
  scope?: string;
}

/** One passage for each text in a field of an entry, however deep in lists and maps it lies. */
export function passagesAt(
  entry: Entry<unknown>,
  keys: KeyPath,
  links: Pick<Passage, 'drawnFrom' | 'scope'> = {},
): Passage[] {
  const value = valueAt(entry, keys);
  if (typeof value === 'string') return value === '' ? [] : [{ entry, keys, text: value, ...links }];
  if (typeof value !== 'object' || value === null) return [];
  const inner = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  return inner.flatMap((key) => passagesAt(entry, [...keys, key], links));
}

export function lineOfPassage({ entry, keys }: Passage): number {
  return entry.lineOf?.(keys) ?? entry.line;
}

/** Changes the entry in memory, and not its file. */
export function replacePassage({ entry, keys }: Passage, text: string): void {
  (valueAt(entry, keys.slice(0, -1)) as Fields)[keys.at(-1)!] = text;
}

type Fields = Record<PropertyKey, unknown>;

function valueAt({ value }: Entry<unknown>, keys: KeyPath): unknown {
  return keys.reduce((outer: unknown, key) => (outer as Fields | undefined)?.[key], value);
}
