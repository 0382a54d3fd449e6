import { mkdirSync, rmSync } from 'node:fs';
import { removeAbandoned, scratchPath } from './scratch.ts';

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
