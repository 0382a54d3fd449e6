import { spawnSync } from 'node:child_process';

/** Ends a program that leads its own process group, and all that it started. */
export function killGroup(pid: number): void {
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The group has ended already.
  }
}
