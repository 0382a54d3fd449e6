import { sortedUnique } from '../../../base/order.ts';
import { intervalAlpha } from '../../../stats/alpha.ts';
import type { StoredTask } from '../evidence/store/tasks.ts';
import { countedRatings } from './ratings.ts';
import type { Attempt } from './selection.ts';

export type Agreement = Map<string, number | null>;

/** Krippendorff's α for each criterion, over all rated outputs that the job's tools use. */
export function agreementOf(tasks: readonly StoredTask[], attempts: readonly Attempt[]): Agreement {
  const criteria = sortedUnique(tasks.flatMap((task) => Object.keys(task.criteria)));
  return new Map(
    criteria.map((criterion) => {
      const outputs = attempts.flatMap(({ task, results }) =>
        Object.hasOwn(task.criteria, criterion) ? results : [],
      );
      return [
        criterion,
        intervalAlpha(outputs.map((output) => countedRatings(output, criterion).map(({ score }) => score))),
      ];
    }),
  );
}
