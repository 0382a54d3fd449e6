import { countedRatings } from './agreement.ts';
import { namesOf, partScore, type Part } from './repetition.ts';
import type { Rules } from './rules.ts';
import type { TaskRun } from './selection.ts';

/** What one task adds to one dimension, by its checks or by its ratings. */
export interface Contribution {
  attempt: TaskRun;
  part: Part;
  /** For each of the attempt's results. Null where it lacks this part. */
  repetitions: (number | null)[];
  score: number;
}

/** Each attempt's contributions to a dimension. Failures alone don't make a judged score. */
export function contributionsTo(
  dimension: string,
  attempts: readonly TaskRun[],
  rules: Rules,
): Contribution[][] {
  const parts: Part[] = attempts.some((attempt) => isRated(attempt, dimension))
    ? ['measured', 'judged']
    : ['measured'];
  return attempts.map((attempt) =>
    parts.map((part) => contribution(attempt, part, dimension, rules)).filter((found) => found !== null),
  );
}

function isRated({ task, results }: TaskRun, dimension: string): boolean {
  return namesOf(task, 'judged', dimension).some((criterion) =>
    results.some((result) => result.outcome === 'ok' && countedRatings(result, criterion).length > 0),
  );
}

function contribution(attempt: TaskRun, part: Part, dimension: string, rules: Rules): Contribution | null {
  const { task, results } = attempt;
  const names = namesOf(task, part, dimension);
  if (names.length === 0) return null;
  const repetitions = results.map((result) => partScore(task, result, part, names, rules));
  const ofOkResults = repetitions.filter((_, index) => results[index]?.outcome === 'ok');
  // While successful outputs await their checks or ratings, the failures alone must not make a score.
  if (ofOkResults.length > 0 && ofOkResults.every((score) => score === null)) return null;
  return {
    attempt,
    part,
    repetitions,
    score: rules.acrossRepetitions(repetitions.filter((score) => score !== null)),
  };
}
