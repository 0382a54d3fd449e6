/** From a judge's four parts to the score of a page, and from attempts to the score of a task. */
import { greatest, sum } from 'd3-array';
import { stripFloatError } from '../../../base/round.ts';
import { byPart, PARTS, type JudgedPage, type Part, type PartScores } from '../evidence/judgment.ts';
import type { QualityMethodology } from '../evidence/methodology.ts';
import type { RunPage } from '../evidence/run.ts';

export type Weights = Record<Part, number>;

export function weightsOf({ weights }: QualityMethodology): Weights {
  return byPart((part) => stripFloatError(weights[part] / 100));
}

/** With any part missing there is no score: the others are never scaled up. */
export function pageScore(parts: PartScores, weights: Weights): number | null {
  if (PARTS.some((part) => parts[part] === null)) return null;
  return sum(PARTS, (part) => weights[part] * parts[part]!);
}

export type Judged = JudgedPage & { judgment: string };

export type PageOutcome =
  | { state: 'judged'; score: number; attempt: number; judged: Judged }
  | { state: 'no_html'; score: 0; attempt: number }
  | { state: 'unjudged' | 'interrupted'; score: null; attempt: number }
  | { state: 'not_run'; score: null; attempt: null };

export function attemptOutcome(
  { outcome, attempt }: RunPage,
  judged: Judged | undefined,
  weights: Weights,
): PageOutcome {
  if (outcome === 'no_html') return { state: 'no_html', score: 0, attempt };
  if (outcome === 'interrupted') return { state: 'interrupted', score: null, attempt };
  const score = judged ? pageScore(judged, weights) : null;
  return judged && score !== null
    ? { state: 'judged', score, attempt, judged }
    : { state: 'unjudged', score: null, attempt };
}

/** The highest score. While a finished page awaits its judgment, the highest is not known. */
export function bestOutcome(attempts: readonly PageOutcome[]): PageOutcome {
  return (
    attempts.find(({ state }) => state === 'unjudged') ??
    greatest(attempts, ({ score }) => stripFloatError(score ?? -1)) ?? {
      state: 'not_run',
      score: null,
      attempt: null,
    }
  );
}
