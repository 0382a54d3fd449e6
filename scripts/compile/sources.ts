import { readdirSync } from 'node:fs';
import { sep } from 'node:path';

/** The files of `src/` whose paths match, in order. */
export function sources(pattern: RegExp): string[] {
  return readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((path) => `src/${path.replaceAll(sep, '/')}`)
    .filter((path) => pattern.test(path))
    .sort();
}
