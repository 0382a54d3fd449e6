/** Vitest runs this once. It gives the run a temporary folder of its own, in memory where there is room. */
import { existsSync, mkdtempSync, readFileSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { IS_FULL } from './extent.ts';

const MEMORY = '/dev/shm';
const ROOM = 2 * 1024 ** 3;

/** Containers often make it small, and forbid running programs from it. */
function fitsInMemory() {
  if (process.platform !== 'linux' || !existsSync(MEMORY)) return false;
  const { bavail, bsize } = statfsSync(MEMORY);
  return bavail * bsize > ROOM && !/ \/dev\/shm .*\b(noexec|ro)\b/.test(readFileSync('/proc/mounts', 'utf8'));
}

export function setup() {
  const parent = !IS_FULL && !process.env.TMPDIR && fitsInMemory() ? MEMORY : tmpdir();
  const folder = mkdtempSync(join(parent, 'tests-'));
  process.env.TMPDIR = folder;
  // Unlike Vitest's teardown, this also follows Ctrl+C.
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}
