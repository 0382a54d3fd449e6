/** Which tasks tell the tools apart. */
import { deviation } from 'd3-array';
import { stripFloatError } from '../../../base/round.ts';
import { mean } from '../../../stats/average.ts';

export interface TaskVerdict {
  /** How many tools have a score on the task, and how many of those reach the pass mark. */
  scored: number;
  passed: number;
  kind: 'splits' | 'all_pass' | 'all_fail' | 'unscored';
  /** The mean and the standard deviation of those scores; 0 where there are too few. */
  mean: number;
  spread: number;
}

export function taskVerdict(ofTools: readonly (number | null)[], passMark: number): TaskVerdict {
  const scores = ofTools.filter((score) => score !== null);
  const passed = scores.filter((score) => score >= passMark).length;
  const kind =
    scores.length === 0
      ? 'unscored'
      : passed === 0
        ? 'all_fail'
        : passed === scores.length
          ? 'all_pass'
          : 'splits';
  return {
    scored: scores.length,
    passed,
    kind,
    mean: stripFloatError(mean(scores)) || 0,
    spread: stripFloatError(deviation(scores) ?? 0),
  };
}
