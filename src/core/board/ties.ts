/** When one tool is above another. Ranks, pages and `explain` all ask a rule from here. The browser runs this too. */
import { roundHalfUp, stripFloatError } from '../../base/round.ts';
import { jackknifeVariance } from '../../stats/jackknife.ts';
import { marginOver, type Jackknifed, type MarginTerms } from './margin.ts';
import type { Measure } from './measure.ts';

/** Rounded as published, so that anyone can redo the ranks from the downloads. */
export interface Contender {
  tool: string;
  score: number;
  interval: readonly [low: number, high: number];
}

export interface TieRule {
  /** How much better A's score is than B's. It is negative where A's is worse. */
  lead: (a: Contender, b: Contender) => number;
  /** What that lead must exceed. Null where no lead would do. */
  margin: (a: Contender, b: Contender) => number | null;
  isAbove: (a: Contender, b: Contender) => boolean;
  /** Where a rule can tell: the one of two tools that is above every tool that the other is above. */
  stronger?: (a: Contender, b: Contender) => Contender;
}

type Better = Measure['better'];

function leadWhere(better: Better): TieRule['lead'] {
  return (a, b) => stripFloatError(better === 'higher' ? a.score - b.score : b.score - a.score);
}

/** A is above B when its whole interval is better. */
export function overlapRule(better: Better): TieRule {
  // Where lower is better, the rule is that for the negated scores.
  const worst = ({ interval }: Contender): number => (better === 'higher' ? interval[0] : -interval[1]);
  const best = ({ interval }: Contender): number => (better === 'higher' ? interval[1] : -interval[0]);
  const lead = leadWhere(better);
  return {
    lead,
    margin: (a, b) => stripFloatError(lead(a, b) - (worst(a) - best(b))),
    isAbove: (a, b) => worst(a) > best(b),
    stronger: (a, b) => (worst(a) >= worst(b) ? a : b),
  };
}

/** What the paired rule rests on. */
export interface Margins {
  /** Null where nobody is above anybody. */
  terms: MarginTerms | null;
  /** The ranked tools, or those of them that will be asked about. */
  tools: ReadonlyMap<string, Jackknifed>;
}

/** A is above B when its lead exceeds their margin. `round` rounds a margin as the board's scores are rounded. */
export function pairedRule(
  better: Better,
  { terms, tools }: Margins,
  round: (margin: number) => number,
): TieRule {
  const lead = leadWhere(better);
  if (terms === null) return { lead, margin: () => null, isAbove: () => false };

  const margin = (a: Contender, b: Contender, variance?: number): number =>
    round(marginOver(tools.get(a.tool)!, tools.get(b.tool)!, terms, variance));
  const errors = new Map(
    [...tools].map(([tool, { leftOut }]) => [tool, Math.sqrt(jackknifeVariance(leftOut))]),
  );
  return {
    lead,
    margin: (a, b) => margin(a, b),
    isAbove(a, b) {
      const ahead = lead(a, b);
      if (ahead <= 0) return false;
      // A pair's standard error lies between the difference and the sum of the two tools' own. Those bounds decide
      // most pairs of a long board without a pass over the tasks.
      const [ofA, ofB] = [errors.get(a.tool)!, errors.get(b.tool)!];
      if (ahead > margin(a, b, (ofA + ofB) ** 2)) return true;
      return ahead > margin(a, b, (ofA - ofB) ** 2) && ahead > margin(a, b);
    },
  };
}

/** The rule of a board whose scores have two decimals. One that ties by overlap has no margins. */
export function tieRule(better: Better, margins: Margins | null): TieRule {
  return margins ? pairedRule(better, margins, (margin) => roundHalfUp(margin, 2)) : overlapRule(better);
}
