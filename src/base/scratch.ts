/** Temporary files and folders. Each is named for its process, so that what a killed one leaves can be removed. */
import { randomBytes } from 'node:crypto';
import { lstatSync, readdirSync, rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { sha256 } from './digest.ts';

const NAME = /^\.ledgerboard-([0-9a-f]{8})_(\d+)_[0-9a-f]{8}$/;
const WEEK_MS = 7 * 24 * 3600 * 1000;
const MACHINE = sha256(hostname()).slice(0, 8);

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
  // Whether another machine's process lives cannot be asked.
  if (machine !== MACHINE) return Date.now() - lstatSync(join(folder, name)).mtimeMs > WEEK_MS;
  try {
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
