/** A lab job's main table. */
import { own } from '../../dataset/own.ts';
import { discrepancyText } from '../../dataset/stated-total.ts';
import { listed } from '../../dataset/wording.ts';
import type { JobRecord } from '../../ledger/records/job.ts';
import type { Standing } from '../../scoring/boards.ts';
import { DISPUTED } from '../../scoring/lab/published.ts';
import type { Link, Neighbours } from '../addresses.ts';
import { scoreAxis } from '../axis.ts';
import { expiredNote, figuresOf, filtersOf, isCurrent, placeAt, type BoardView } from '../board.ts';
import { noScoreReason, quantityText } from '../phrases.ts';
import { costBand } from './cost.ts';

export function toolLink(record: JobRecord, tool: string, to: Neighbours): Link {
  return { text: record.tools[tool]!.name, href: `${to.tool(tool)}#${record.job}` };
}

export function boardView(record: JobRecord, to: Neighbours, most = Infinity): BoardView {
  // A tool that has only a reported figure is in that table, and would be an empty row in this one.
  const reported = new Set(record.reported.map(({ tool }) => tool));
  const all = record.standings.filter(({ tool, score }) => score !== null || !reported.has(tool));
  const shown = all.slice(0, most);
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
      return {
        id: tool,
        tool: toolLink(record, tool, to),
        ...placeAt(all, index),
        note: noteOf(standing, record),
        figures: isCurrent(standing) ? figuresOf(standing, axis, rank === null) : null,
        cost: usd === undefined ? null : { text: quantityText('cost_usd', usd), value: usd },
        ...filtersOf(standing, record.tools[tool]!.vendor, hasCosts ? costBand(usd) : null),
      };
    }),
  };
}

function noteOf(standing: Standing, record: JobRecord): string | null {
  if (standing.status === 'NOT_YET_TESTED') {
    return `NOT YET TESTED: ${noScoreReason(own(record.evidence, standing.tool) ?? null, record.dimensions)}`;
  }
  if (standing.freshness === 'EXPIRED') return expiredNote(standing.score, standing.tested_on);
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
