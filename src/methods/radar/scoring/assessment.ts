/** An ACES evaluation on a date. Its rating, signal level and grade are never blended. */
import type { Day } from '../../../base/day.ts';
import { stripFloatError } from '../../../base/round.ts';
import { mean } from '../../../stats/average.ts';
import { EVIDENCE_KINDS, TOP_SCORE, type Aces } from '../evidence/aces.ts';
import type { EvaluationDraft } from '../evidence/evaluation.ts';
import { acesDimensions, type RadarMethodology } from '../evidence/methodology.ts';
import { gradeOf, type Grade } from './grade.ts';
import { limitsOn, type Limit } from './limits.ts';

export const TO_HUNDRED = 100 / TOP_SCORE;
export const TIERS = ['Leading', 'Proven', 'Emerging', 'Watch'] as const;
/** In the order of the kinds of evidence. */
export const SIGNAL_LEVELS = ['Validated', 'Assessed', 'Tracked', 'Detected'] as const;

export interface Assessment {
  /** `limits` are those below the drafted score. */
  dimensions: { id: string; drafted: number; score: number; band: string; limits: Limit[] }[];
  rating: number;
  tier: (typeof TIERS)[number];
  signal_level: (typeof SIGNAL_LEVELS)[number];
  grade: Grade;
}

export function assess(draft: EvaluationDraft, methodology: RadarMethodology, asOf: Day): Assessment {
  const { aces } = methodology;
  const dimensions = acesDimensions(methodology).map(({ id }) => {
    const drafted = draft.scores[id]!.score;
    const limits = limitsOn(id, draft, aces, asOf).filter(({ limit }) => limit < drafted);
    const score = limits[0]?.limit ?? drafted;
    return { id, drafted, score, band: aces.bands.find(({ up_to }) => score <= up_to)!.name, limits };
  });
  const evidence = dimensions.map(({ id }) => draft.evidence.filter(({ dimension }) => dimension === id));
  const bestKind = EVIDENCE_KINDS.findIndex((best) => evidence.flat().some(({ kind }) => kind === best));
  const rating = stripFloatError(TO_HUNDRED * mean(dimensions.map(({ score }) => score)));
  return {
    dimensions,
    rating,
    tier: tierOf(rating, aces.tiers),
    signal_level: SIGNAL_LEVELS[bestKind] ?? 'Detected',
    grade: gradeOf(evidence, aces.grade, asOf),
  };
}

function tierOf(rating: number, { leading, proven, emerging }: Aces['tiers']): Assessment['tier'] {
  return TIERS[[leading, proven, emerging].findIndex((from) => rating >= from)] ?? 'Watch';
}
