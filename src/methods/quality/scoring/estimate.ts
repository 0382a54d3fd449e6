import { mean } from '../../../stats/average.ts';

/** A run's score on each core task, or null. */
export type CoreScores = ReadonlyMap<string, number | null>;

export interface Estimate {
  score: number;
  /** The run's mean difference from the others, on the tasks that they share. */
  difference: number;
  filled: Map<string, number>;
}

/** Null where nothing is missing, no task is shared, or nobody else has a task that is missing. */
export function estimateOf(own: CoreScores, others: readonly CoreScores[]): Estimate | null {
  const groupMean = (task: string): number => mean(others.flatMap((other) => other.get(task) ?? []));
  const differences = [...own].flatMap(([task, score]) => (score === null ? [] : score - groupMean(task)));
  const difference = mean(differences.filter((value) => !Number.isNaN(value)));
  const missing = [...own.keys()].filter((task) => own.get(task) === null);
  const filled = new Map(
    missing.map((task) => [task, Math.min(10, Math.max(0, groupMean(task) + difference))]),
  );
  const score = mean([...own].map(([task, value]) => value ?? filled.get(task)!));
  return missing.length === 0 || Number.isNaN(score) ? null : { score, difference, filled };
}
