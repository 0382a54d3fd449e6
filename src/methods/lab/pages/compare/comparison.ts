/** A job's tools side by side. One page holds them all, and `methods/lab/client/reader/compare.ts` shows those that are chosen. */
import { forDisplay } from '../../../../stats/round-once.ts';
import { address, type Link } from '../../../../ui/views/addresses.ts';
import { isCurrent } from '../../../../ui/views/board.ts';
import type { LabCatalogue } from '../../evidence/catalogue.ts';
import type { LabRecord } from '../../ledger/job-record.ts';
import { hasGrid } from '../heat/grid.ts';
import type { JobAnalysis } from '../analysis.ts';
import { intervalText, pairText, signed } from './pair-text.ts';
import { pairsOf } from './pairs.ts';
import { sectionsOf, type Section } from './rows.ts';

export interface ToolComparison {
  tools: (Link & { id: string })[];
  /** Of the first two. */
  verdict: [verdict: string, grounds: string];
  sections: Section[];
  pairsTitle: string;
  pairs: {
    names: string;
    tally: string;
    lead: number;
    difference: string;
    interval: string;
    isClear: boolean;
  }[];
  pairsFile: string;
  tasks: { page: string; file: string };
}

/**
 * Pairs grow with the square of the tools. Past this many, a tool is paired only with the leader and the tool
 * above it.
 */
const ALL_PAIRS_OF = 20;

export function hasComparison(record: LabRecord): boolean {
  return hasGrid(record) && record.standings.filter(isCurrent).length > 1;
}

export function comparisonOf(analysis: JobAnalysis, catalogue: LabCatalogue): ToolComparison {
  const { entries, record } = analysis;
  const pairs = pairsOf(
    analysis,
    (first, second) => second < ALL_PAIRS_OF || first === 0 || first === second - 1,
  );
  const top = pairs.find(({ second }) => second === entries[1]);
  return {
    tools: entries.map(({ link, standing }) => ({ ...link, id: standing.tool })),
    verdict: pairText(entries[0]!.link.text, entries[1]!.link.text, top?.pair ?? null),
    sections: sectionsOf(analysis, catalogue),
    pairsTitle:
      entries.length <= ALL_PAIRS_OF
        ? 'Every pair'
        : `Every pair of the first ${ALL_PAIRS_OF}, and each other tool against the first and its neighbours`,
    pairs: pairs.map(({ first, second, pair }) => {
      const { wins, ties, losses, difference, interval } = forDisplay(pair);
      return {
        names: `${first.link.text} against ${second.link.text}`,
        tally: `${wins}–${ties}–${losses}`,
        lead: wins - losses,
        difference: signed(difference),
        interval: intervalText(interval),
        isClear: interval[0] > 0 || interval[1] < 0,
      };
    }),
    pairsFile: address.jobFile(record.job, 'pairs.json'),
    tasks: { page: address.jobTasks(record.job), file: address.jobFile(record.job, 'tasks.json') },
  };
}
