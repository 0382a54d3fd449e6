/** `private/`, which git ignores, and which only the commands that gather evidence read. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { sha256 } from '../../base/digest.ts';
import { LIMITS } from '../../base/limits.ts';
import { replaceFile } from '../../base/safe-write.ts';
import { isLitter, type ScannedFile } from './read/scan.ts';

export const PRIVATE = 'private';

/** The place for something that is about to be written. The folder ignores itself, whatever the root's list says. */
export function privatePlace(root: string, path: string): string {
  const list = join(root, PRIVATE, '.gitignore');
  if (!existsSync(list)) replaceFile(list, '*\n');
  return join(root, path);
}

/** A file that is no input of the dataset, in the form that the readers of inputs take. */
export function looseFile(root: string, path: string): ScannedFile | undefined {
  const location = resolve(root, path);
  const stats = statSync(location, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  // Its bytes are not needed, since readers refuse a file of this size.
  if (stats.size > LIMITS.dataBytes) return { path, size: stats.size, sha256: '' };
  const bytes = readFileSync(location);
  return { path, size: bytes.length, sha256: sha256(bytes), bytes };
}

export function namesIn(root: string, folder: string): string[] {
  const names = existsSync(join(root, folder)) ? readdirSync(join(root, folder)) : [];
  return names.filter((name) => !name.startsWith('.') && !isLitter(name)).sort();
}

export interface PrivateOutput {
  sha256: string;
  /** Its file's ending. */
  type: string;
}

export function privateOutputPath({ sha256: hash, type }: PrivateOutput): string {
  return `${PRIVATE}/outputs/${hash}.${type}`;
}

export function keepPrivately(root: string, bytes: Uint8Array, type: string): PrivateOutput {
  const output = { sha256: sha256(bytes), type };
  replaceFile(privatePlace(root, privateOutputPath(output)), bytes);
  return output;
}
