/** Puts one folder in the place of another. Node cannot exchange two in one step, so the gap is guarded. */
import { spawn } from 'node:child_process';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Its input ends when this process does. It moves the old folder back, which fails if the new one has arrived. */
const GUARD = `process.stdin.resume().on('end', () => require('node:fs').renameSync(...process.argv.slice(1)))`;

function asideOf(folder: string): string {
  return join(dirname(folder), `.ledgerboard-previous-${basename(folder)}`);
}

/** `fresh` must not be empty. The old folder ends up as `discarded`. Call it under a lock on `folder`. */
export function swapFolder(folder: string, fresh: string, discarded: string): void {
  if (!existsSync(folder)) return renameSync(fresh, folder);
  const aside = asideOf(folder);
  // Detached, so that what kills this process and its group spares the guard.
  const guard = spawn(process.execPath, ['--eval', GUARD, aside, folder], {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  }).on('error', () => undefined);
  try {
    renameSync(folder, aside);
    renameSync(fresh, folder);
    renameSync(aside, discarded);
  } finally {
    settleSwap(folder);
    guard.kill();
  }
}

/** Ends a swap that was cut short, also if its guard was killed with it. */
export function settleSwap(folder: string): void {
  const aside = asideOf(folder);
  if (existsSync(folder)) rmSync(aside, { recursive: true, force: true });
  else if (existsSync(aside)) renameSync(aside, folder);
}
