/** Puts one folder in the place of another. Node cannot exchange two in one step, so the old one is moved aside first. */
import { existsSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

function asideOf(folder: string): string {
  return join(dirname(folder), `.ledgerboard-previous-${basename(folder)}`);
}

/** The old folder ends up as `discarded`. Call it under a lock on `folder`. */
export function swapFolder(folder: string, fresh: string, discarded: string): void {
  if (!existsSync(folder)) return renameSync(fresh, folder);
  const aside = asideOf(folder);
  try {
    renameSync(folder, aside);
    renameSync(fresh, folder);
    renameSync(aside, discarded);
  } finally {
    recoverSwap(folder);
  }
}

/** After a swap that was cut short, it moves the old folder back, or removes it if the new one has arrived. */
export function recoverSwap(folder: string): void {
  const aside = asideOf(folder);
  if (existsSync(folder)) rmSync(aside, { recursive: true, force: true });
  else if (existsSync(aside)) renameSync(aside, folder);
}
