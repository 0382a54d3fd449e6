/** `data/exports/`: a copy of each record as the newest edition left it, for `git diff`. */
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sha256 } from '../../base/digest.ts';
import { sortedUnique } from '../../base/collections.ts';
import { entriesUnder } from './frozen-files.ts';
import { frozenBytes, type FrozenRecord, type State } from './state.ts';

export const EXPORTS = 'data/exports';

export function exportPath(key: string): string {
  return `${EXPORTS}/${key}.json`;
}

/** The paths of exports that are missing, altered, or belong to no record. */
export function exportsOutOfStep(root: string, { records }: State): string[] {
  const found = existsSync(join(root, EXPORTS))
    ? entriesUnder(join(root, EXPORTS))
    : new Map<string, string>();
  const actual = new Map(
    [...found].map(([name, kind]) => [
      `${EXPORTS}/${name}`,
      kind === 'file' ? sha256(readFileSync(join(root, EXPORTS, name))) : '',
    ]),
  );
  const expected = new Map([...records].map(([key, { digest }]) => [exportPath(key), digest]));
  return sortedUnique([...actual.keys(), ...expected.keys()]).filter(
    (path) => actual.get(path) !== expected.get(path),
  );
}

/** Rewrites those paths from the editions, each file atomically. */
export function writeExports(
  root: string,
  { records }: State<FrozenRecord>,
  paths: readonly string[],
  staging: string,
): void {
  const byPath = new Map([...records].map(([key, record]) => [exportPath(key), record]));
  for (const path of paths) {
    const record = byPath.get(path);
    if (record === undefined) rmSync(join(root, path));
    else {
      writeFileSync(join(staging, 'export'), frozenBytes(root, record));
      mkdirSync(dirname(join(root, path)), { recursive: true });
      renameSync(join(staging, 'export'), join(root, path));
    }
  }
}
