import { parse, resolve, sep } from 'node:path';

/** A name for each file: its own without the ending, with as many of its folders as tell it from the others. */
export function distinctNames(paths: readonly string[]): Map<string, string> {
  const parts = paths.map((path) => {
    const { dir, name } = parse(resolve(path));
    return [...dir.split(sep), name];
  });
  for (let depth = 1; parts.some(({ length }) => length >= depth); depth++) {
    const names = parts.map((part) => part.slice(-depth).join('/'));
    if (new Set(names).size === paths.length) return new Map(paths.map((path, at) => [path, names[at]!]));
  }
  return new Map(paths.map((path) => [path, parse(path).base]));
}
