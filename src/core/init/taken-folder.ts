import { existsSync } from 'node:fs';
import { shown, UsageError } from '../../base/problem.ts';
import { scannedPaths, type FileLayout } from '../dataset/read/layout.ts';
import { scanInputs, type ScannedFile } from '../dataset/read/scan.ts';

/**
 * A dataset is started only in a folder that has no part of one. `isLeftOver` knows the files that the same
 * command leaves if it is killed before the configuration arrives.
 */
export function refuseTakenFolder(
  root: string,
  methods: FileLayout,
  isLeftOver: (file: ScannedFile) => boolean,
): void {
  if (!existsSync(root)) return;
  const others = [...scanInputs(root, methods).files.values()].filter((file) => !isLeftOver(file));
  const taken = scannedPaths(methods).find(
    (input) => input !== 'public' && others.some(({ path }) => `${path}/`.startsWith(`${input}/`)),
  );
  if (taken)
    throw new UsageError(
      `${shown(root)} has ${taken} already, and nothing is overwritten. Choose another folder.`,
    );
}
