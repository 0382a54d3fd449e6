/** When time alone next changes a standing. The ledger tells ageing from other causes by it. */
import { max, min, rollup } from 'd3-array';
import { addDays, type Day } from '../../../base/day.ts';
import { turningDays } from '../../../core/board/ageing.ts';
import type { EvaluationDraft } from '../evidence/evaluation.ts';
import type { RadarMethodology } from '../evidence/methodology.ts';
import type { RadarReading } from './reading.ts';

export function nextAgeing(
  { axes, evaluation, headline }: RadarReading,
  { sources, aces }: RadarMethodology,
  retestDays: number | null,
  asOf: Day,
): Day | null {
  const leaving = axes
    .flatMap(({ votes }) => votes)
    .flatMap(({ source, signals }) => {
      const oldest = min(signals, ({ date }) => date);
      return oldest ? addDays(oldest, sources.find(({ id }) => id === source.id)!.window_days) : [];
    });
  const turning = (date: Day | undefined): ReturnType<typeof turningDays> | null =>
    date && retestDays !== null ? turningDays(date, retestDays) : null;
  const [ofHeadline, ofEvaluation] = [turning(headline?.testedOn), turning(evaluation?.file.value.date)];
  const days = [
    ...leaving,
    ...(ofHeadline ? [ofHeadline.stale] : []),
    ...(ofEvaluation ? [ofEvaluation.stale, ofEvaluation.expired] : []),
    ...(evaluation ? stepsOf(evaluation.file.value, aces) : []),
  ];
  return min(days.filter((day) => day > asOf)) ?? null;
}

/** The days on which a dimension's recency falls, and a condition starts or ends. */
function stepsOf({ evidence, conditions }: EvaluationDraft, { grade }: RadarMethodology['aces']): Day[] {
  const newest = rollup(
    evidence,
    (pieces) => max(pieces, ({ date }) => date)!,
    ({ dimension }) => dimension,
  );
  return [
    ...[...newest.values()].flatMap((date) =>
      grade.recency.map(({ up_to_days }) => addDays(date, up_to_days + 1)),
    ),
    ...conditions.flatMap(({ from, until }) => (until ? [from, until] : from)),
  ];
}
