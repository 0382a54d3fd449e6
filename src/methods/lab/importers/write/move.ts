import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Moves `paths` from `stage` into `root`, or none of them. They come in an order in which each refers only
 * to those before it, so that whatever a kill leaves, the same import then completes.
 */
export function moveInto(root: string, stage: string, paths: readonly string[]): void {
  const moved: string[] = [];
  // It is over in an instant, and finishing is better than stopping.
  const carryOn = (): void => {};
  for (const signal of SIGNALS) process.on(signal, carryOn);
  try {
    for (const path of paths) {
      if (!existsSync(join(stage, path))) continue;
      const top = highestNew(root, path);
      renameSync(join(stage, top ?? path), join(root, top ?? path));
      if (top) moved.push(top);
    }
  } catch (error) {
    for (const path of moved.reverse()) renameSync(join(root, path), join(stage, path));
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, carryOn);
  }
}

/** A new folder moves in one step with all that it holds. */
function highestNew(root: string, path: string): string | undefined {
  const names = path.split('/');
  return names
    .map((_, depth) => names.slice(0, depth + 1).join('/'))
    .find((top) => !existsSync(join(root, top)));
}
