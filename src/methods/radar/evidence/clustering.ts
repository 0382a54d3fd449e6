/** The anti-clustering test: a researcher who cannot tell tools apart puts them all in the middle band. */
import { group } from 'd3-array';
import { stripFloatError } from '../../../base/round.ts';
import { counted, listed, percent } from '../../../base/wording.ts';
import { binomialTail } from '../../../stats/binomial.ts';
import type { Aces } from './aces.ts';
import type { EvaluationDraft } from './evaluation.ts';

/** Why a batch is rejected, if it is. */
export function clusteringOf(
  batch: readonly EvaluationDraft[],
  rule: Aces['clustering'],
): string | undefined {
  if (batch.length < rule.batch) return undefined;
  const [low, high] = rule.band;
  const scores = batch.flatMap((draft) => Object.values(draft.scores).map(({ score }) => score));
  const inBand = scores.filter((score) => score >= low && score <= high).length;
  const p = binomialTail(inBand, scores.length, rule.share);
  if (stripFloatError(p) >= rule.p) return undefined;
  const tools = listed(
    batch.map(({ tool }) => tool),
    8,
  );
  return `The batch of ${tools} is rejected: ${inBand} of its ${counted(scores.length, 'score')} lie in ${low}–${high}, which is more than ${percent(rule.share)} at p = ${Number(p.toPrecision(2))}. Evaluate them again, beside each other.`;
}

/**
 * A batch is the evaluations of one date under one rubric, so that approving them one by one evades nothing.
 * Of a tool's revisions, the last that is given stands.
 */
export function batchesOf<Item extends { value: EvaluationDraft }>(items: readonly Item[]): Item[][] {
  return [...group(items, ({ value }) => `${value.methodology} ${value.date}`).values()].map((batch) => [
    ...new Map(batch.map((item) => [item.value.tool, item])).values(),
  ]);
}
