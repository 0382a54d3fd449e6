/** What each file of `src/` imports from the others. Types and `import()` count as any import does. */
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

export interface Import {
  /** From the repository's root. */
  path: string;
  /** Where in the text it is named. */
  offset: number;
}

export function importsOf(path: string, text: string): Import[] {
  // A template's imports are in its front matter.
  const code = path.endsWith('.astro') ? (/^---\n[^]*?\n---/.exec(text)?.[0] ?? '') : text;
  return ts
    .preProcessFile(code)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({ path: posix.join(posix.dirname(path), fileName), offset: pos }));
}

const onDisk = new Map<string, string[]>();

function importedBy(path: string): string[] {
  if (!onDisk.has(path)) {
    const imports = existsSync(path) ? importsOf(path, readFileSync(path, 'utf8')) : [];
    onDisk.set(
      path,
      imports.map((found) => found.path),
    );
  }
  return onDisk.get(path)!;
}

/** The shortest chain of imports from one file to another, both included. */
export function chainBetween(from: string, to: string): string[] | undefined {
  const chains = new Map([[from, [from]]]);
  // A map's iterator also visits what is added on the way, which makes this a breadth-first search.
  for (const [path, chain] of chains) {
    if (path === to) return chain;
    for (const next of importedBy(path)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}
