/** Rounds an assessment into what is published. */
import { sha256 } from '../../../base/digest.ts';
import { sortedUnique } from '../../../base/collections.ts';
import { stripFloatError } from '../../../base/round.ts';
import { inPercent } from '../../../base/wording.ts';
import { UNPLACED } from '../../../core/board/ranks.ts';
import { DISPUTED, roundScore, roundShare } from '../../../core/board/standing.ts';
import { mean } from '../../../stats/average.ts';
import { roundFields } from '../../../stats/round-once.ts';
import type { Assessment, AssessedScore } from './assessment.ts';
import { costWorking } from './cost.ts';
import { hasScore, type ScoredDimension } from './dimensions.ts';
import { hasOtherAnswer } from './drift.ts';
import { pooledWordErrors, sourcesOf } from './imported.ts';
import type { ScoredStanding, SelectionSummary } from './published.ts';
import { unmetText, unrankedText, type Unranked } from './reasons.ts';
import type { Part } from './repetition.ts';
import type { Rules } from './rules.ts';

/** Without its place among the others, which the board adds. */
export function scoredStanding(
  { tool, dimensions, selection }: Assessment,
  scored: AssessedScore,
  rules: Rules,
): ScoredStanding {
  const { coverage, missing, community, steps, ageing } = scored;
  const withScore = dimensions.filter(hasScore);
  const isComplete = missing.length === 0 && stripFloatError(coverage) >= rules.thresholds.tested_coverage;
  const unranked = reasonsForNoRank(scored, rules);
  const standing: ScoredStanding = {
    tool: tool.id,
    status: isComplete ? 'TESTED' : 'PARTIALLY_TESTED',
    freshness: ageing.freshness,
    confidence: scored.confidence,
    score: scored.score,
    interval: steps.interval,
    ...UNPLACED,
    coverage,
    tested_on: scored.testedOn,
    dimensions: Object.fromEntries(withScore.map((dimension) => [dimension.id, dimensionFigures(dimension)])),
    community_score: community && community.score,
    decision_score: community && community.decision,
    shared_score: null,
    quantities: Object.fromEntries(
      withScore.flatMap((dimension) =>
        dimension.source === 'anchor'
          ? [[dimension.anchor.of, Number(dimension.quantity.toPrecision(9))]]
          : [],
      ),
    ),
    stated_total: scored.discrepancy,
    word_errors: pooledWordErrors(selection.chosen?.attempts ?? []),
    cost: costWorking(selection.chosen?.attempts ?? [], dimensions, rules),
    missing_tasks: missing,
    unmet: scored.unmet.map((unmet) => unmetText(unmet, roundShare(coverage))),
    unmet_codes: scored.unmet,
    unranked_because: unranked.map(unrankedText),
    unranked_codes: unranked,
    stale_because: ageing.causes,
    retest_because: tool.events
      .filter(({ date }) => date > scored.testedOn)
      .map(({ date, note }) => `${date}: ${note}`),
  };
  return roundFields(standing, {
    score: roundScore,
    interval: roundScore,
    coverage: roundShare,
    dimensions: roundScore,
    community_score: roundScore,
    decision_score: roundScore,
  });
}

function reasonsForNoRank(
  { missing, coverage, ageing, discrepancy }: AssessedScore,
  { forgiven, thresholds }: Rules,
): Unranked[] {
  const reasons: Unranked[] = [];
  if (missing.length > forgiven) reasons.push({ code: 'missing_tasks', count: missing.length });
  if (stripFloatError(coverage) < thresholds.ranked_coverage)
    reasons.push({ code: 'low_coverage', needed_percent: inPercent(thresholds.ranked_coverage) });
  if (ageing.freshness === 'EXPIRED') reasons.push({ code: 'expired' });
  if (discrepancy?.disputed) reasons.push({ code: DISPUTED });
  return reasons;
}

function dimensionFigures(dimension: ScoredDimension): ScoredStanding['dimensions'][string] {
  const { score } = dimension;
  if (dimension.source === 'rubric') return { score, measured: null, judged: null, documented: score };
  if (dimension.source !== 'tasks') return { score, measured: score, judged: null, documented: null };
  const meanOf = (part: Part): number | null => {
    const scores = dimension.contributions.filter((found) => found.part === part).map((found) => found.score);
    return scores.length === 0 ? null : mean(scores);
  };
  return { score, measured: meanOf('measured'), judged: meanOf('judged'), documented: null };
}

export function selectionSummary({ selection, awaits }: Assessment): SelectionSummary {
  const { chosen, incomplete, interrupted, superseded } = selection;
  const otherAnswers = chosen?.attempts.filter(hasOtherAnswer).map(({ task }) => task.id) ?? [];
  return {
    runs: sortedUnique(chosen?.attempts.map(({ run }) => run.id) ?? []),
    sources: sourcesOf(chosen?.attempts ?? []),
    model: chosen?.model ?? null,
    plan: chosen?.plan ?? null,
    tasks: chosen?.attempts.length ?? 0,
    prompts_sha256: sha256(
      (chosen?.attempts ?? []).map(({ task, results }) => `${task.id} ${results[0]?.promptHash}\n`).join(''),
    ),
    interrupted,
    superseded,
    incomplete: incomplete.map(({ model, plan, date, attempts }) => ({
      model,
      plan,
      date,
      tasks: attempts.length,
    })),
    ...(otherAnswers.length > 0 && { other_answers: otherAnswers }),
    awaits,
  };
}
