/** From a reading to what is published of it, rounded once. */
import { sum } from 'd3-array';
import type { Day } from '../../../base/day.ts';
import { inPercent } from '../../../base/wording.ts';
import { UNPLACED } from '../../../core/board/ranks.ts';
import { roundScore, roundShare } from '../../../core/board/standing.ts';
import type { JobInForce } from '../../../core/board/versions.ts';
import { hashOfText } from '../../../core/dataset/redaction/redaction.ts';
import { roundFields } from '../../../stats/round-once.ts';
import { retestDays, type RadarMethodology } from '../evidence/methodology.ts';
import { nextAgeing } from './ageing.ts';
import { approvalsOf } from './approvals.ts';
import { voteWeight, type AxisScore } from './axes.ts';
import { holdsOn } from './limits.ts';
import type { PublishedAxis, PublishedEvaluation, RadarStanding } from './published.ts';
import type { CountedEvaluation, RadarReading } from './reading.ts';
import { unrankedText, type Unranked } from './reasons.ts';

export function radarStanding(
  tool: string,
  reading: RadarReading,
  { methodology, job }: JobInForce<RadarMethodology>,
  asOf: Day,
): RadarStanding {
  const { headline, axes, evaluation } = reading;
  const untested: RadarStanding = {
    tool,
    status: 'NOT_YET_TESTED',
    freshness: null,
    confidence: 'none',
    score: null,
    interval: null,
    ...UNPLACED,
    coverage: null,
    tested_on: null,
    dimensions: null,
    community_score: null,
    decision_score: null,
    unranked_because: [],
    unranked_codes: [],
    ages_on: nextAgeing(reading, methodology, retestDays(methodology, job), asOf),
    axes: axes.map(publishedAxis),
    evaluation: evaluation ? publishedEvaluation(evaluation, methodology, asOf) : null,
    approvals: approvalsOf(reading),
  };
  if (headline === undefined) return untested;
  const { ranked_coverage, tested_coverage, high_confidence, medium_confidence } = methodology.thresholds;
  const { score, coverage, confidence, freshness, testedOn } = headline;
  const unranked: Unranked[] =
    coverage >= ranked_coverage ? [] : [{ code: 'low_coverage', needed_percent: inPercent(ranked_coverage) }];
  const kinds = { measured: null, judged: null, documented: null };
  const standing: RadarStanding = {
    ...untested,
    status: coverage >= tested_coverage ? 'TESTED' : 'PARTIALLY_TESTED',
    freshness,
    confidence: confidence >= high_confidence ? 'high' : confidence >= medium_confidence ? 'medium' : 'low',
    score,
    coverage,
    tested_on: testedOn,
    dimensions: Object.fromEntries(
      axes.flatMap(({ id, score }) => (score === null ? [] : [[id, { score, ...kinds }]])),
    ),
    unranked_because: unranked.map(unrankedText),
    unranked_codes: unranked,
  };
  return roundFields(standing, { score: roundScore, coverage: roundShare, dimensions: roundScore });
}

/** An axis without a score also hides its sources' values, from which the score could be worked out. */
function publishedAxis({ id, score, confidence, votes }: AxisScore): PublishedAxis {
  const sources = votes.map((vote) =>
    roundFields(
      {
        ...vote.source,
        weight: vote.weight,
        signals: vote.signals.length,
        volume: vote.volume,
        value: score === null ? null : vote.value,
        share: score === null ? null : voteWeight(vote) / sum(votes, voteWeight),
      },
      { volume: roundShare, value: roundScore, share: roundShare },
    ),
  );
  return roundFields({ id, score, confidence, sources }, { score: roundScore, confidence: roundShare });
}

function publishedEvaluation(
  { file, assessment, freshness, volume }: CountedEvaluation,
  { aces }: RadarMethodology,
  asOf: Day,
): PublishedEvaluation {
  const { date, author, researcher, summary, scores, evidence, conditions, approval } = file.value;
  const { letter, points, recency, depth, hands_on } = assessment.grade;
  const hashOf = (words: string | undefined): string | null =>
    words === undefined ? null : hashOfText(words);
  return {
    id: file.id,
    date,
    freshness,
    volume,
    author: author ?? null,
    model: researcher?.model ?? null,
    reviewer: approval.reviewer,
    approved_on: approval.date,
    summary_sha256: hashOfText(summary),
    ...roundFields({ rating: assessment.rating }, { rating: roundScore }),
    tier: assessment.tier,
    signal_level: assessment.signal_level,
    grade: roundFields(
      { letter, points, recency, depth, hands_on },
      { points: roundScore, recency: roundScore, depth: roundScore, hands_on: roundScore },
    ),
    dimensions: assessment.dimensions.map((dimension) => ({
      ...dimension,
      rationale_sha256: hashOfText(scores[dimension.id]!.rationale),
    })),
    evidence: evidence.map(({ dimension, kind, date, source, url, sha256: snapshot, quote, note }) => ({
      dimension,
      kind,
      date,
      source,
      url: url ?? null,
      snapshot_sha256: snapshot ?? null,
      quote_sha256: hashOf(quote),
      note_sha256: hashOf(note),
    })),
    conditions: conditions.flatMap((condition) => {
      const cap = aces.caps.find(({ id }) => id === condition.cap);
      if (cap === undefined || condition.from > asOf) return [];
      const { id, name, limit, dimensions } = cap;
      const { from, until = null, note } = condition;
      const holds = holdsOn(condition, asOf);
      return [{ cap: id, name, limit, dimensions, from, until, holds, note_sha256: hashOfText(note) }];
    }),
  };
}
