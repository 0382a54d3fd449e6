import type { Day } from '../../dataset/day.ts';
import { loadDataset } from '../../dataset/load.ts';
import { compareText } from '../../dataset/order.ts';
import { DatasetError, UserError } from '../../dataset/problem.ts';
import { RUNS } from '../../dataset/read/runs.ts';
import { scanInputs, type Scan } from '../../dataset/read/scan.ts';

/**
 * Applies the rules of `check` to the dataset as it would be. The new runs are left out: their writer has
 * checked each line, and reading a million of them back would cost as much again.
 */
export async function checkWithStaged(present: Scan | undefined, stage: string, today: Day): Promise<void> {
  try {
    await loadDataset(withStaged(present, stage), today);
  } catch (error) {
    if (!(error instanceof DatasetError)) throw error;
    throw new UserError(
      `Nothing was imported, because the dataset would then fail its check:\n${error.message}`,
    );
  }
}

export function withStaged(present: Scan | undefined, stage: string): Scan {
  const staged = scanInputs(stage);
  const documents = [...staged.files].filter(([path]) => !path.startsWith(`${RUNS}/`));
  const files = [...(present?.files ?? []), ...documents].sort(([a], [b]) => compareText(a, b));
  return { ...(present ?? staged), files: new Map(files) };
}
