/** A board's table from the fields that all methods share, for those that have no table of their own. */
import type { AnyJobRecord } from '../ledger/records/job.ts';
import type { Neighbours } from './addresses.ts';
import { scoreAxis } from './axis.ts';
import { endsOf, figuresOf, filtersOf, isCurrent, placeAt, type BoardView } from './board.ts';

type MethodRecord = Exclude<AnyJobRecord, { method: 'lab' }>;

export interface RankingOptions<Standing> {
  /** By default the board's foremost. */
  group?: string | undefined;
  most?: number | undefined;
  /** Why a standing has no rank or no score. */
  noteOf: (standing: Standing) => string | null;
}

/** The id of a standing's section on its tool's page. */
export function standingAnchor(job: string, group: string | undefined): string {
  return group === undefined ? job : `${job}--${group}`;
}

/** Null where the group has no standing. */
export function rankingView<Record extends MethodRecord>(
  record: Record,
  to: Neighbours,
  { group = record.groups[0]?.id, most = Infinity, noteOf }: RankingOptions<Record['standings'][number]>,
): BoardView | null {
  const all = (record.standings as Record['standings'][number][]).filter(
    (standing) => (standing.group ?? undefined) === group,
  );
  const shown = all.slice(0, most);
  if (shown.length === 0) return null;
  const axis = scoreAxis(shown.filter(isCurrent).flatMap(endsOf), record.out_of);
  const hasIntervals = shown.some(({ interval }) => interval !== null);
  const title = [record.name, record.groups.find(({ id }) => id === group)?.name].filter(Boolean).join(', ');
  return {
    caption: `${title}: scores out of ${record.out_of}${hasIntervals ? ', each with its 90% interval' : ''}`,
    ...(!hasIntervals && { chartHeading: 'No interval' }),
    ticks: axis.ticks,
    hasReviews: false,
    rows: shown.map((standing, index) => {
      const { tool, rank } = standing;
      return {
        id: tool,
        tool: {
          text: record.tools[tool]!.name,
          href: `${to.tool(tool)}#${standingAnchor(record.job, group)}`,
        },
        ...placeAt(all, index),
        note: noteOf(standing),
        figures: isCurrent(standing) ? figuresOf(standing, axis, rank === null) : null,
        ...filtersOf(standing, record.tools[tool]!.vendor),
      };
    }),
  };
}
