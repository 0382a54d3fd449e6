import { existsSync } from 'node:fs';
import { shown, UsageError } from '../problem.ts';
import { INPUTS, scanInputs, type ScannedFile } from '../read/scan.ts';

/**
 * A dataset is started only in a folder that has no part of one. `isLeftOver` knows the files that the same
 * command leaves if it is killed before the configuration arrives.
 */
export function refuseTakenFolder(root: string, isLeftOver: (file: ScannedFile) => boolean): void {
  if (!existsSync(root)) return;
  const others = [...scanInputs(root).files.values()].filter((file) => !isLeftOver(file));
  const taken = INPUTS.find(
    (input) => input !== 'public' && others.some(({ path }) => `${path}/`.startsWith(`${input}/`)),
  );
  if (taken)
    throw new UsageError(
      `${shown(root)} has ${taken} already, and nothing is overwritten. Choose another folder.`,
    );
}
