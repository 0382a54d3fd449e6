/** Line numbers in JSON, which `JSON.parse` does not give. */
import { createRequire } from 'node:module';
import type * as Jsonc from 'jsonc-parser';
import type { KeyPath, Location } from './entry.ts';

/** Deeper than this, a value is placed at its parent. */
const DEEPEST = 6;

/** Loaded only once a message needs a line. */
function visit(text: string, crawler: Jsonc.JSONVisitor): void {
  const parser = createRequire(import.meta.url)('jsonc-parser') as typeof Jsonc;
  parser.visit(text, crawler, { disallowComments: true });
}

/** Follows keys as far as they exist, so that a missing field points at its parent. */
export function jsonLocator(text: () => string): (keys: KeyPath) => Location {
  const byDepth = new Map<number, Map<string, Location>>();
  const locate = (keys: KeyPath): Location => {
    if (keys.length === 0) return { line: 1 };
    if (keys.length <= DEEPEST && !byDepth.has(keys.length))
      byDepth.set(keys.length, locationsAtDepth(text(), keys.length));
    return byDepth.get(keys.length)?.get(keys.join('\0')) ?? { line: locate(keys.slice(0, -1)).line };
  };
  return locate;
}

export function lineOfFault(text: string): number {
  let first = 1;
  const found = new Error();
  const onError: Jsonc.JSONVisitor['onError'] = (_code, _offset, _length, line) => {
    first = line + 1;
    // Stop at the first fault: the parser would continue, and the limit on nesting is unchecked beyond it.
    throw found;
  };
  try {
    visit(text, { onError });
  } catch (error) {
    if (error !== found) throw error;
  }
  return first;
}

export function repeatedKey(text: string): { key: string; line: number } | undefined {
  const open: Set<string>[] = [];
  let first: ReturnType<typeof repeatedKey>;
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => open.pop(),
    onObjectProperty: (key, _offset, _length, line) => {
      if (open.at(-1)!.has(key)) first ??= { key, line: line + 1 };
      open.at(-1)!.add(key);
    },
  });
  return first;
}

function locationsAtDepth(text: string, depth: number): Map<string, Location> {
  const locations = new Map<string, Location>();
  const keys: (string | number)[] = [];
  const record = (line: number, spelling?: string): void => {
    const last = keys.at(-1);
    if (typeof last === 'number') keys[keys.length - 1] = last + 1;
    if (keys.length === depth)
      locations.set(keys.join('\0'), { line: line + 1, ...(spelling && { spelling }) });
  };
  const enter = (line: number, firstKey: string | number): void => {
    record(line);
    keys.push(firstKey);
  };
  visit(text, {
    onObjectBegin: (_offset, _length, line) => enter(line, ''),
    onArrayBegin: (_offset, _length, line) => enter(line, -1),
    onObjectProperty: (key) => (keys[keys.length - 1] = key),
    onLiteralValue: (value, offset, length, line) =>
      record(line, typeof value === 'string' ? undefined : text.slice(offset, offset + length)),
    onObjectEnd: () => keys.pop(),
    onArrayEnd: () => keys.pop(),
  });
  return locations;
}
