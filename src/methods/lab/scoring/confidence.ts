import { min } from 'd3-array';
import { sortedUnique } from '../../../base/collections.ts';
import { stripFloatError } from '../../../base/round.ts';
import { inPercent } from '../../../base/wording.ts';
import { someOf } from '../../../core/board/codes.ts';
import type { Confidence, Freshness } from '../../../core/board/standing.ts';
import { countedRatings, type Agreement } from './agreement.ts';
import type { Unmet } from './reasons.ts';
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
  unmet: Unmet[];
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

  const forHigh: [holds: boolean, otherwise: Unmet][] = [
    [missing.length === 0, { code: 'missing_tasks', count: missing.length }],
    [
      stripFloatError(coverage) >= tested_coverage,
      { code: 'low_coverage', needed_percent: inPercent(tested_coverage) },
    ],
    [
      repetitions >= high_repetitions,
      { code: 'few_repetitions', count: repetitions, needed: high_repetitions },
    ],
    [withoutPanel.length === 0, { code: 'no_panel', needed: panel_raters, ...someOf(withoutPanel) }],
    [disputed.length === 0, { code: 'low_agreement', needed: alpha, ...someOf(disputed) }],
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
    unmet: [...unmet, { code: 'aged', freshness }],
  };
}

/** The criteria whose α is below the threshold. One whose α cannot be computed is not disputed. */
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
