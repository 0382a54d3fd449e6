/** A lab job's main table. */
import { own } from '../../../base/collections.ts';
import { listed, oneDecimal } from '../../../base/wording.ts';
import { scaleWords } from '../../../core/board/measure-text.ts';
import { DISPUTED } from '../../../core/board/standing.ts';
import { rankingOf } from '../../../core/dataset/schema/ranking.ts';
import type { Link, Neighbours } from '../../../ui/views/addresses.ts';
import { scoreAxis } from '../../../ui/views/axis.ts';
import {
  expiredNote,
  rowFigures,
  filtersOf,
  isCurrent,
  opensGroup,
  type BoardView,
} from '../../../ui/views/board.ts';
import { quantityText } from '../../../ui/views/quantity.ts';
import { placesOn } from '../../../ui/views/ranks/place.ts';
import { discrepancyText } from '../evidence/stated-total.ts';
import type { LabRecord } from '../ledger/job-record.ts';
import type { LabStanding } from '../scoring/published.ts';
import { costBand } from './cost.ts';
import { noScoreReason } from './phrases.ts';

export function toolLink(record: LabRecord, tool: string, to: Neighbours): Link {
  return { text: record.tools[tool]!.name, href: `${to.tool(tool)}#${record.job}` };
}

export function boardView(record: LabRecord, to: Neighbours, most = Infinity): BoardView {
  // A tool that has only a reported figure is in that table, and would be an empty row in this one.
  const reported = new Set(record.reported.map(({ tool }) => tool));
  const all = record.standings.filter(({ tool, score }) => score !== null || !reported.has(tool));
  const shown = all.slice(0, most);
  const current = shown.filter(isCurrent);
  const axis = scoreAxis(
    current.flatMap(({ interval }) => interval),
    record.measure,
  );
  const hasCosts = current.some(({ cost }) => cost);
  const hasReviews = current.some(({ community_score }) => community_score !== null);
  const { show } = rankingOf(record);
  const placeFor = placesOn(record);
  return {
    columns: [
      ...(hasCosts ? [{ heading: 'Cost', isEarly: true }] : []),
      ...(hasReviews ? [{ heading: 'Community' }, { heading: 'Decision' }] : []),
    ],
    caption: `${record.name}: scores${scaleWords(record.measure)}, each with its 90% interval`,
    measure: record.measure,
    show,
    ticks: axis.ticks,
    rows: shown.map((standing, index) => {
      const { tool, rank } = standing;
      const usd = isCurrent(standing) ? standing.cost?.per_usable_output : undefined;
      return {
        id: tool,
        tool: toolLink(record, tool, to),
        place: placeFor(standing),
        opensGroup: opensGroup(shown, index, show),
        note: noteOf(standing, record),
        figures: isCurrent(standing) ? rowFigures(standing, axis, rank === null) : null,
        cells: [
          ...(hasCosts
            ? [
                {
                  text: usd === undefined ? null : quantityText('cost_usd', usd),
                  missing: 'unknown',
                  value: usd,
                },
              ]
            : []),
          ...(hasReviews ? reviewScores(standing).map((text) => ({ text, missing: 'no reviews' })) : []),
        ],
        ...filtersOf(standing, record.tools[tool]!.vendor, {
          'data-facet-cost': hasCosts ? costBand(usd) : null,
        }),
      };
    }),
  };
}

function noteOf(standing: LabStanding, record: LabRecord): string | null {
  if (standing.status === 'NOT_YET_TESTED') {
    return `NOT YET TESTED: ${noScoreReason(own(record.evidence, standing.tool) ?? null, record.dimensions)}`;
  }
  if (standing.freshness === 'EXPIRED')
    return expiredNote(standing.score, standing.tested_on, record.measure);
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

/** The community score and the decision score. */
export function reviewScores({
  community_score,
  decision_score,
}: Pick<LabStanding, 'community_score' | 'decision_score'>): (string | null)[] {
  return [community_score, decision_score].map((score) => (score === null ? null : oneDecimal(score)));
}
