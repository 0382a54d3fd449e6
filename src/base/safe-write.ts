/**
 * Atomic writes, and the temporary files behind them. Each is named for its process, so that a killed one's can
 * be removed.
 */
import { randomBytes } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { sha256 } from './digest.ts';

const NAME = /^\.ledgerboard-([0-9a-f]{8})_(\d+)_[0-9a-f]{8}$/;
const WEEK_MS = 7 * 24 * 3600 * 1000;
const MACHINE = sha256(hostname()).slice(0, 8);

/** Each folder is cleaned once, since it may get thousands of files. */
const tidied = new Set<string>();

/** A path in `folder` that nothing has. Git ignores its name, and no scan reads it. */
export function scratchPath(folder: string): string {
  return join(folder, `.ledgerboard-${MACHINE}_${process.pid}_${randomBytes(4).toString('hex')}`);
}

export function scratchIn(folder: string): string[] {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(folder).filter((name) => NAME.test(name))
    : [];
}

export function removeAbandoned(folder: string, names = scratchIn(folder)): void {
  for (const name of names) {
    try {
      if (isAbandoned(folder, name)) rmSync(join(folder, name), { recursive: true, force: true });
    } catch {
      // It is another user's, or another process is removing it. Neither should stop the work at hand.
    }
  }
}

function isAbandoned(folder: string, name: string): boolean {
  const [, machine, pid] = NAME.exec(name)!;
  // A process on another machine cannot be probed, so the file's age decides.
  if (machine !== MACHINE) return Date.now() - lstatSync(join(folder, name)).mtimeMs > WEEK_MS;
  try {
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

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

/**
 * Lends `work` an empty folder, and removes it afterwards. It lies in the dataset's root, because a
 * rename is only atomic within one file system.
 */
export async function withStaging<T>(root: string, work: (staging: string) => T | Promise<T>): Promise<T> {
  removeAbandoned(root);
  const staging = scratchPath(root);
  // Closed to other users, since it may hold private outputs.
  mkdirSync(staging, { mode: 0o700 });
  try {
    return await work(staging);
  } finally {
    rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
  }
}
