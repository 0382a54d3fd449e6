/** What the main table of every method is made of. */
import { oneDecimal, percent } from '../dataset/wording.ts';
import type { StandingBase } from '../scoring/standing.ts';
import type { Link } from './addresses.ts';
import type { Axis } from './axis.ts';

export interface Mark {
  low: string;
  score: string;
  high: string;
  /** A hollow dot: the standing has no rank. */
  hollow: boolean;
}

export interface Figures {
  score: string;
  bounds: string;
  mark: Mark;
  confidence: string;
  coverage: string;
  testedOn: string;
  freshness: string;
  community: string | null;
  decision: string | null;
}

export interface BoardRow {
  id: string;
  tool: Link;
  rank: number | null;
  tied: boolean;
  /** The first row of a rank, or of the unranked. */
  opensGroup: boolean;
  /** Why there is no rank or no score, or that the test is partial. */
  note: string | null;
  figures: Figures | null;
  /** Where the score's working is. */
  why?: string;
  vendor?: string | null;
  cost?: { text: string; value: number } | null;
  /** Confidence as a number to sort by. */
  trust?: number;
  /** Attributes that a reader can filter by. */
  facets?: Record<`data-facet-${string}`, string | null>;
}

export interface BoardView {
  caption: string;
  /** In place of "90% interval", for a method that has none. */
  chartHeading?: string;
  ticks: Axis['ticks'];
  hasReviews: boolean;
  hasCosts?: boolean;
  rows: BoardRow[];
}

const CONFIDENCES = ['none', 'low', 'medium', 'high'];

/** An expired score is history: it has no place on the axis. */
export function isCurrent<Standing extends Pick<StandingBase, 'score' | 'freshness'>>(
  standing: Standing,
): standing is Standing & { score: number } {
  return standing.score !== null && standing.freshness !== 'EXPIRED';
}

export function expiredNote(score: number, testedOn: string): string {
  return `EXPIRED, history only: ${oneDecimal(score)} when tested on ${testedOn}`;
}

/** `standings` is the whole board, since the last row shown may be tied with one that is not. */
export function placeAt(
  standings: readonly Pick<StandingBase, 'rank'>[],
  index: number,
): Pick<BoardRow, 'rank' | 'tied' | 'opensGroup'> {
  const { rank } = standings[index]!;
  const opensGroup = standings[index - 1]?.rank !== rank;
  return { rank, tied: rank !== null && (!opensGroup || standings[index + 1]?.rank === rank), opensGroup };
}

/** What a row sorts and filters by. */
export function filtersOf(
  { confidence, freshness }: { confidence: string; freshness: string | null },
  vendor: string | null,
  cost: string | null = null,
): Pick<BoardRow, 'vendor' | 'trust' | 'facets'> {
  return {
    vendor,
    trust: CONFIDENCES.indexOf(confidence),
    facets: {
      'data-facet-vendor': vendor,
      'data-facet-cost': cost,
      'data-facet-confidence': confidence,
      'data-facet-freshness': freshness,
    },
  };
}

type Figured = { score: number } & Pick<
  StandingBase,
  'interval' | 'confidence' | 'coverage' | 'tested_on' | 'freshness' | 'community_score' | 'decision_score'
>;

/** Under a method that has no interval, both ends are the score. */
export function endsOf({ score, interval }: Figured): [low: number, high: number] {
  return interval ?? [score, score];
}

export function figuresOf(standing: Figured, { x }: Axis, hollow: boolean): Figures {
  const { score, interval, coverage, community_score, decision_score } = standing;
  const [low, high] = endsOf(standing);
  return {
    score: oneDecimal(score),
    bounds: interval?.map(oneDecimal).join('–') ?? '',
    mark: { low: x(low), score: x(score), high: x(high), hollow },
    confidence: standing.confidence,
    coverage: coverage === null ? '' : percent(coverage),
    testedOn: standing.tested_on ?? '',
    freshness: standing.freshness ?? '',
    community: community_score === null ? null : oneDecimal(community_score),
    decision: decision_score === null ? null : oneDecimal(decision_score),
  };
}
