import { rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { sha256 } from './digest.ts';
import { realPathOf } from './paths.ts';
import { removeAbandoned } from './safe-write.ts';

const RETRY_MS = 100;

/**
 * Lets one process at a time do `work` on a folder, which need not exist yet. The next one waits, unless
 * `onWait` throws. The lock is SQLite's, which is the operating system's, so it ends with a killed process
 * and never has to be judged stale.
 */
export async function exclusively<T>(
  folder: string,
  work: () => Promise<T>,
  onWait?: () => void,
): Promise<T> {
  const name = `ledgerboard-${sha256(`${process.getuid?.()} ${realPathOf(folder)}`).slice(0, 24)}.lock`;
  const path = join(tmpdir(), name);
  let lock;
  while (!(lock = acquire(path))) {
    onWait?.();
    await setTimeout(RETRY_MS);
  }
  try {
    // Even work that finds nothing left to do should clear up after the killed command that did it.
    removeAbandoned(folder);
    return await work();
  } finally {
    // Remove it while it is held, so as not to remove another process's lock. Windows cannot remove an open
    // file.
    if (process.platform !== 'win32') rmSync(path, { force: true });
    lock.close();
  }
}

function acquire(path: string): Database.Database | undefined {
  if (identityOf(path) === undefined) new Database(path).close();
  const opened = identityOf(path);
  const lock = new Database(path, { timeout: 0 });
  try {
    // With no journal it writes nothing, so it also works on a full disk.
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    // If the last holder has just removed the file, a lock on it would exclude nobody.
    if (opened !== undefined && opened === identityOf(path)) return lock;
  } catch (error) {
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') {
      lock.close();
      throw error;
    }
  }
  lock.close();
  return undefined;
}

function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.ctimeNs}`;
}
