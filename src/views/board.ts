/** A job's main table. */
import { own } from '../dataset/own.ts';
import { discrepancyText } from '../dataset/stated-total.ts';
import { listed, oneDecimal, percent } from '../dataset/wording.ts';
import type { JobRecord } from '../ledger/records/job.ts';
import type { Standing } from '../scoring/boards.ts';
import { DISPUTED, type ScoredStanding } from '../scoring/lab/published.ts';
import type { Link, Neighbours } from './addresses.ts';
import { scoreAxis, type Axis } from './axis.ts';
import { costBand } from './lab/cost.ts';
import { noScoreReason, quantityText } from './phrases.ts';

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
export function isCurrent(standing: Standing): standing is ScoredStanding {
  return standing.status !== 'NOT_YET_TESTED' && standing.freshness !== 'EXPIRED';
}

export function toolLink(record: JobRecord, tool: string, to: Neighbours): Link {
  return { text: record.tools[tool]!.name, href: `${to.tool(tool)}#${record.job}` };
}

export function boardView(record: JobRecord, to: Neighbours, most = Infinity): BoardView {
  const { standings } = record;
  // A tool that has only a reported figure is in that table, and would be an empty row in this one.
  const reported = new Set(record.reported.map(({ tool }) => tool));
  const shown = standings.filter(({ tool, score }) => score !== null || !reported.has(tool)).slice(0, most);
  const current = shown.filter(isCurrent);
  const axis = scoreAxis(current.flatMap(({ interval }) => interval));
  const hasCosts = current.some(({ cost }) => cost);
  return {
    hasCosts,
    caption: `${record.name}: scores out of 100, each with its 90% interval`,
    ticks: axis.ticks,
    hasReviews: current.some(({ community_score }) => community_score !== null),
    rows: shown.map((standing, index) => {
      const { tool, rank } = standing;
      const usd = isCurrent(standing) ? standing.cost?.per_usable_output : undefined;
      const opensGroup = shown[index - 1]?.rank !== rank;
      return {
        id: tool,
        tool: toolLink(record, tool, to),
        rank,
        tied: rank !== null && (!opensGroup || standings[index + 1]?.rank === rank),
        opensGroup,
        note: noteOf(standing, record),
        figures: isCurrent(standing) ? figuresOf(standing, axis, rank === null) : null,
        cost: usd === undefined ? null : { text: quantityText('cost_usd', usd), value: usd },
        ...filtersOf(standing, record.tools[tool]!.vendor, hasCosts ? costBand(usd) : null),
      };
    }),
  };
}

/** What a row of any method's board sorts and filters by. */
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

type Figured = Pick<
  ScoredStanding,
  | 'score'
  | 'interval'
  | 'confidence'
  | 'coverage'
  | 'tested_on'
  | 'freshness'
  | 'community_score'
  | 'decision_score'
>;

export function figuresOf(standing: Figured, { x }: Axis, hollow: boolean): Figures {
  const { score, interval, community_score, decision_score } = standing;
  return {
    score: oneDecimal(score),
    bounds: interval.map(oneDecimal).join('–'),
    mark: { low: x(interval[0]), score: x(score), high: x(interval[1]), hollow },
    confidence: standing.confidence,
    coverage: percent(standing.coverage),
    testedOn: standing.tested_on,
    freshness: standing.freshness,
    community: community_score === null ? null : oneDecimal(community_score),
    decision: decision_score === null ? null : oneDecimal(decision_score),
  };
}

function noteOf(standing: Standing, record: JobRecord): string | null {
  if (standing.status === 'NOT_YET_TESTED') {
    return `NOT YET TESTED: ${noScoreReason(own(record.evidence, standing.tool) ?? null, record.dimensions)}`;
  }
  if (standing.freshness === 'EXPIRED') {
    return `EXPIRED, history only: ${oneDecimal(standing.score)} when tested on ${standing.tested_on}`;
  }
  const { status, stated_total: total } = standing;
  const gaps = standing.unranked_because.filter((reason) => reason !== DISPUTED);
  const notes = [
    ...(gaps.length > 0
      ? [`PARTIALLY TESTED: ${listed(gaps)}`]
      : status === 'TESTED'
        ? []
        : ['PARTIALLY TESTED']),
    ...(total ? [discrepancyText(total)] : []),
  ];
  return notes.join('. ') || null;
}
