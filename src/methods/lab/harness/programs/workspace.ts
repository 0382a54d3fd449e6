import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withStaging } from '../../../../base/safe-write.ts';

/** Where a run's programs are started, and how they are stopped. */
export interface Workspace {
  /** The dataset's root, which is every program's working folder. */
  root: string;
  staging: string;
  signal: AbortSignal;
  /** Is told the id of the program now running, or 0 for none. */
  watch: (pid: number) => void;
}

const WATCHDOG = fileURLToPath(new URL(`./watchdog${extname(import.meta.url)}`, import.meta.url));

export function withWorkspace<T>(
  root: string,
  signal: AbortSignal,
  work: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  return withStaging(root, async (staging) => {
    // Detached, so that what kills this process and its group spares the watchdog.
    const watchdog = spawn(process.execPath, [WATCHDOG, staging], {
      detached: true,
      windowsHide: true,
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    // A run can do without its watchdog, so a broken pipe is no reason to stop.
    watchdog.stdin.on('error', () => undefined);
    const ended = once(watchdog, 'close');
    // Its start-up would otherwise compete with the first thing that is timed.
    await Promise.race([once(watchdog.stdout, 'data'), ended]);
    try {
      return await work({ root, staging, signal, watch: (pid) => watchdog.stdin.write(`${pid}\n`) });
    } finally {
      watchdog.stdin.end();
      await ended;
    }
  });
}
