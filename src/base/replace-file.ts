import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { removeAbandoned, scratchPath } from './scratch.ts';

/** Once is enough for a folder that gets thousands of files. */
const tidied = new Set<string>();

/** Writes a whole file or none of it: a reader sees either the old content or the new. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const folder = dirname(path);
  if (!tidied.has(folder)) removeAbandoned(folder);
  tidied.add(folder);
  const temporary = scratchPath(folder);
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(temporary, content);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
