import type { Day } from '../../../../base/day.ts';
import { compareText } from '../../../../base/collections.ts';
import { DatasetError, UserError } from '../../../../base/problem.ts';
import { loadDataset } from '../../../../core/dataset/load.ts';
import { scanInputs, type Scan } from '../../../../core/dataset/read/scan.ts';
import type { Method } from '../../../../core/method.ts';
import { withLab, type LabDataset } from '../../evidence/files.ts';
import { RUNS } from '../../evidence/read-runs.ts';

/**
 * Applies the rules of `check` to the dataset as it would be. The new runs are left out: their writer has
 * checked each line, and reading a million of them back would cost as much again.
 */
export async function checkWithStaged(
  present: Scan | undefined,
  stage: string,
  methods: readonly Method[],
  today: Day,
): Promise<void> {
  try {
    await loadWithStaged(present, stage, methods, today);
  } catch (error) {
    if (!(error instanceof DatasetError)) throw error;
    throw new UserError(
      `Nothing was imported, because the dataset would then fail its check:\n${error.message}`,
    );
  }
}

export async function loadWithStaged(
  present: Scan | undefined,
  stage: string,
  methods: readonly Method[],
  today: Day,
): Promise<LabDataset> {
  const staged = scanInputs(stage, methods);
  const documents = [...staged.files].filter(([path]) => !path.startsWith(`${RUNS}/`));
  const files = [...(present?.files ?? []), ...documents].sort(([a], [b]) => compareText(a, b));
  return withLab(await loadDataset({ ...(present ?? staged), files: new Map(files) }, methods, today));
}
