import { compareText, sortedUnique } from '../../../base/collections.ts';
import { intervalAlpha } from '../../../stats/alpha.ts';
import type { StoredRating, StoredResult } from '../evidence/store/runs.ts';
import type { StoredTask } from '../evidence/store/tasks.ts';
import type { TaskRun } from './selection.ts';

export type Agreement = Map<string, number | null>;

/** Krippendorff's α for each criterion, over all rated outputs that the job's tools use. */
export function agreementOf(tasks: readonly StoredTask[], attempts: readonly TaskRun[]): Agreement {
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

/** The ratings of an output on a criterion that count: each human rater's newest. */
export function countedRatings(result: StoredResult, criterion: string): StoredRating[] {
  if (result.ratings.length === 0) return [];
  const newest = new Map<string, StoredRating>();
  for (const rating of result.ratings) {
    if (rating.criterion === criterion && rating.evaluator_type === 'human') newest.set(rating.rater, rating);
  }
  return [...newest.values()].sort((a, b) => compareText(a.rater, b.rater));
}
