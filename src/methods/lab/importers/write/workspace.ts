import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { withStaging } from '../../../../base/safe-write.ts';
import type { ImportOptions } from '../options.ts';

const STAGE = 'import';

/** Lends `work` an empty folder on the dataset's file system, without making the dataset's own folder. */
export async function withStage<T>(
  { root, dryRun }: ImportOptions,
  work: (stage: string) => Promise<T>,
): Promise<T> {
  return withStaging(dryRun ? tmpdir() : nearestFolder(resolve(root)), (staging) => {
    mkdirSync(join(staging, STAGE));
    return work(join(staging, STAGE));
  });
}

function nearestFolder(path: string): string {
  return existsSync(path) ? path : nearestFolder(dirname(path));
}
