import { min } from 'd3-array';
import { sortedUnique } from '../../../base/collections.ts';
import { stripFloatError } from '../../../base/round.ts';
import { counted, listed, percent } from '../../../base/wording.ts';
import { roundShare, type Confidence, type Freshness } from '../../../core/board/standing.ts';
import { countedRatings, type Agreement } from './agreement.ts';
import type { Rules } from './rules.ts';
import type { TaskRun } from './selection.ts';

interface Grounds {
  attempts: readonly TaskRun[];
  missing: readonly string[];
  coverage: number;
  freshness: Freshness;
}

export interface ConfidenceGrade {
  confidence: Confidence;
  /** Each condition for high confidence that does not hold. */
  unmet: string[];
}

export function confidenceOf(
  { attempts, missing, coverage, freshness }: Grounds,
  agreement: Agreement,
  rules: Rules,
): ConfidenceGrade {
  const { tested_coverage, ranked_coverage, high_repetitions, medium_repetitions, panel_raters, alpha } =
    rules.thresholds;
  const repetitions = min(attempts, ({ results }) => results.length) ?? 0;
  const withoutPanel = criteriaWithoutPanel(attempts, panel_raters);
  const disputed = disputedCriteria(agreement, alpha);

  const forHigh: [holds: boolean, otherwise: string][] = [
    [missing.length === 0, `${counted(missing.length, 'task is', 'tasks are')} missing.`],
    [
      stripFloatError(coverage) >= tested_coverage,
      `Coverage is ${percent(roundShare(coverage))}, under ${percent(tested_coverage)}.`,
    ],
    [
      repetitions >= high_repetitions,
      `A task has ${counted(repetitions, 'repetition')}, under ${high_repetitions}.`,
    ],
    [
      withoutPanel.length === 0,
      `A panel of ${panel_raters} raters is lacking for ${listed(withoutPanel, 5)}.`,
    ],
    [disputed.length === 0, `Raters' agreement is under α = ${alpha} on ${listed(disputed, 5)}.`],
  ];
  const isHigh = forHigh.every(([holds]) => holds);
  const isMedium =
    missing.length <= rules.forgiven &&
    stripFloatError(coverage) >= ranked_coverage &&
    repetitions >= medium_repetitions &&
    withoutPanel.length === 0;

  const unmet = forHigh.flatMap(([holds, otherwise]) => (holds ? [] : [otherwise]));
  if (freshness === 'FRESH') return { confidence: isHigh ? 'high' : isMedium ? 'medium' : 'low', unmet };
  return {
    confidence: isHigh ? 'medium' : 'low',
    unmet: [...unmet, `The result is ${freshness}, which costs one level.`],
  };
}

/** An α that cannot be computed is not held against anyone. */
export function disputedCriteria(agreement: Agreement, threshold: number): string[] {
  return [...agreement].flatMap(([criterion, alpha]) =>
    alpha !== null && stripFloatError(alpha) < threshold ? [criterion] : [],
  );
}

/** A panel: on every task with an ok output, some output was rated, and each rated one has enough raters. */
export function criteriaWithoutPanel(attempts: readonly TaskRun[], raters: number): string[] {
  const lacking = attempts.flatMap(({ task, results }) => {
    const outputs = results.filter(({ outcome }) => outcome === 'ok');
    return Object.keys(task.criteria).filter((criterion) => {
      const panels = outputs
        .map((output) => countedRatings(output, criterion).length)
        .filter((size) => size > 0);
      return outputs.length > 0 && (panels.length === 0 || panels.some((size) => size < raters));
    });
  });
  return sortedUnique(lacking);
}
