/** `JSON.parse`, held to the limits, with line numbers, and without its habit of keeping the last of two equal keys. */
import { LIMITS, tooDeep, tooMany } from '../../../base/limits.ts';
import { shown } from '../../../base/problem.ts';
import { lineOfFault, repeatedKey } from './json-places.ts';
import { lineAt } from './text.ts';

/** Why a text cannot be read. */
export interface Fault {
  line: number;
  message: string;
}

export function parseJsonText(text: string, nesting: number): { value: unknown } | Fault {
  const outline = outlineOf(text, nesting);
  if ('message' in outline) return outline;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return { line: lineOfFault(text), message: notJson(error) };
  }
  if (keyCount(value) === outline.keys) return { value };
  const { key, line } = repeatedKey(text)!;
  return { line, message: `The key ${shown(key)} stands twice in one object. Keep one.` };
}

function notJson(error: unknown): string {
  const reason = (error as Error).message.replace(/\s+/g, ' ');
  return `This is not valid JSON: ${reason}. Look for a missing quote, comma or bracket.`;
}

/** Counted before parsing, which would build everything first. */
export function outlineOf(text: string, nesting: number): { keys: number } | Fault {
  let [depth, keys, values] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (letter === '"') at = closingQuote(text, at);
    else if (letter === ':') keys++;
    else if (letter === ']' || letter === '}') depth--;
    else if (letter === ',' || letter === '[' || letter === '{') {
      if (letter !== ',' && ++depth > nesting) return { line: lineAt(text, at), message: tooDeep(nesting) };
      if (++values > LIMITS.values) return { line: 1, message: tooMany(LIMITS.values, 'value') };
    }
  }
  return { keys };
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

function keyCount(value: unknown): number {
  if (value === null || typeof value !== 'object') return 0;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += keyCount(item);
  else for (const key in value) count += 1 + keyCount((value as Record<string, unknown>)[key]);
  return count;
}
