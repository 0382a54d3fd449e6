/** Two tools, task by task. The browser runs this too. */
import { stripFloatError } from '../../../base/round.ts';
import { taskScore, type TaskParts } from './task-scores.ts';

/** From the first tool's side. */
export interface Tally {
  wins: number;
  ties: number;
  losses: number;
}

/** The first tool's task score less the second's, on each task that both have. */
export function taskDifferences(first: TaskParts, second: TaskParts): number[] {
  const differences: number[] = [];
  for (let task = 0; task < (first[0]?.measured.length ?? 0); task++) {
    const difference = stripFloatError(taskScore(first, task, second) - taskScore(second, task, first));
    if (!Number.isNaN(difference)) differences.push(difference);
  }
  return differences;
}

export function tallyOf(differences: readonly number[]): Tally {
  return {
    wins: differences.filter((gap) => gap > 0).length,
    ties: differences.filter((gap) => gap === 0).length,
    losses: differences.filter((gap) => gap < 0).length,
  };
}
