/** `compare/<tool>.json`. Any two are enough to work out their pair. The browser runs this too. */
import type { MarginTerms } from '../../../../core/board/margin.ts';
import { tieRule } from '../../../../core/board/ties.ts';
import type { Ranking } from '../../../../core/dataset/schema/ranking.ts';
import type { AnalysedStanding, JobAnalysis } from '../analysis.ts';
import { pairText, type Side } from './pair-text.ts';

/** Every list is in order of the tasks' ids. */
export interface ToolFile {
  tool: string;
  ties: Ranking['ties'];
  /** As published. Null if it has no rank. */
  ranked: { score: number; interval: readonly [number, number] } | null;
  /** Null unless ties are paired, it has a rank, and the board has margins. */
  margin: {
    left_out: readonly number[];
    drop: number;
    rise: number;
    terms: Omit<MarginTerms, 'meanVariance'> & { mean_variance: number };
  } | null;
  /** What each task gave to each dimension that tasks feed, out of 10, or null. */
  parts: { weight: number; measured: (number | null)[]; judged: (number | null)[] }[];
}

export function toolFile(
  { contest }: JobAnalysis,
  { standing: { tool }, working }: AnalysedStanding,
): ToolFile {
  const { ties, ranked, margins } = contest;
  const [own, jackknifed] = [ranked.get(tool), margins?.tools.get(tool)];
  const listOf = (values: Float64Array): (number | null)[] =>
    Array.from(values, (value) => (Number.isNaN(value) ? null : value));
  let margin: ToolFile['margin'] = null;
  if (margins?.terms && jackknifed) {
    const { meanVariance, ...terms } = margins.terms;
    const { leftOut, drop, rise } = jackknifed;
    margin = { left_out: leftOut, drop, rise, terms: { ...terms, mean_variance: meanVariance } };
  }
  return {
    tool,
    ties,
    ranked: own ? { score: own.score, interval: own.interval } : null,
    margin,
    parts: working.parts.map(({ weight, measured, judged }) => ({
      weight,
      measured: listOf(measured),
      judged: listOf(judged),
    })),
  };
}

export type NamedToolFile = ToolFile & { name: string };

/** The board lists `first` before `second`. */
export function pairTextOfFiles(first: NamedToolFile, second: NamedToolFile): [string, string] {
  const shared = first.margin?.terms;
  const margins = {
    terms: shared ? { ...shared, meanVariance: shared.mean_variance } : null,
    tools: new Map(
      [first, second].flatMap(({ tool, margin }) =>
        margin ? [[tool, { ...margin, leftOut: margin.left_out }] as const] : [],
      ),
    ),
  };
  const rule = tieRule('higher', first.ties === 'paired' ? margins : null);
  return pairText(sideOf(first), sideOf(second), rule, first.ties);
}

function sideOf({ tool, name, ranked, parts }: NamedToolFile): Side {
  const arrayOf = (values: (number | null)[]): Float64Array =>
    Float64Array.from(values, (value) => value ?? NaN);
  return {
    name,
    ranked: ranked && { tool, ...ranked },
    parts: parts.map(({ weight, measured, judged }) => ({
      weight,
      measured: arrayOf(measured),
      judged: arrayOf(judged),
    })),
  };
}
