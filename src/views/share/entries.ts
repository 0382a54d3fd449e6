/** A board's standings in words, whatever its method, for badges, previews, embedded tables and prose. */
import { rollup } from 'd3-array';
import { humanised, listed, oneDecimal, ordinal } from '../../dataset/wording.ts';
import type { AnyJobRecord } from '../../ledger/records/job.ts';
import { figureText, scaleText } from '../../scoring/reported.ts';
import { DISPUTED } from '../../scoring/lab/published.ts';
import { groupOf, type StandingBase } from '../../scoring/standing.ts';

export interface Entry {
  tool: string;
  name: string;
  group: { id: string; name: string } | undefined;
  /** "=1" where it is shared. */
  rank: string | null;
  /** "Tied 1st of 6", or why there is no rank. */
  place: string;
  /** Null also once it has expired: that is history, and no longer a score to show around. */
  figures: { score: number; interval: [number, number] | null; text: string; bounds: string | null } | null;
  /** What must be said wherever the score is. */
  caveats: string[];
  testedOn: string | null;
}

type Standing = Pick<
  StandingBase,
  'tool' | 'group' | 'status' | 'freshness' | 'score' | 'interval' | 'rank' | 'tested_on'
> & { unranked_because?: string[] | null };

export const outOf = (record: AnyJobRecord): number => (record.method === 'lab' ? 100 : record.out_of);

/** In display order, the foremost group first. */
export function entriesOf(record: AnyJobRecord): Entry[] {
  const groups = record.method === 'lab' ? [] : record.groups;
  const standings: readonly Standing[] = record.standings;
  const ranked = standings.filter(({ rank }) => rank !== null);
  const rivals = rollup(ranked, ({ length }) => length, groupOf);
  const sharing = rollup(
    ranked,
    ({ length }) => length,
    groupOf,
    ({ rank }) => rank,
  );
  const entries = standings.map((standing): Entry => {
    const { tool, rank, score, interval, freshness, status } = standing;
    const group = groupOf(standing);
    const isTied = (sharing.get(group)?.get(rank) ?? 0) > 1;
    return {
      tool,
      name: record.tools[tool]!.name,
      group: groups.find(({ id }) => id === group),
      rank: rank === null ? null : `${isTied ? '=' : ''}${rank}`,
      place: rank === null ? whyUnranked(standing, record) : placeOf(rank, isTied, rivals.get(group)!),
      figures:
        score === null || freshness === 'EXPIRED'
          ? null
          : { score, interval, text: oneDecimal(score), bounds: interval?.map(oneDecimal).join('–') ?? null },
      caveats: [
        ...(freshness === 'STALE' ? ['STALE'] : []),
        ...(status === 'PARTIALLY_TESTED' ? ['PARTIALLY TESTED'] : []),
        ...(isDisputed(standing) ? ['DISPUTED'] : []),
      ],
      testedOn: standing.tested_on,
    };
  });
  const position = ({ group }: Entry): number => (group ? groups.indexOf(group) : groups.length);
  return entries.sort((a, b) => position(a) - position(b));
}

function placeOf(rank: number, isTied: boolean, ranked: number): string {
  return ranked === 1 ? 'Only one ranked' : `${isTied ? 'Tied ' : ''}${ordinal(rank)} of ${ranked}`;
}

function isDisputed({ unranked_because }: Standing): boolean {
  return unranked_because?.includes(DISPUTED) ?? false;
}

function whyUnranked({ tool, status, freshness, score }: Standing, record: AnyJobRecord): string {
  if (freshness === 'EXPIRED') return 'Expired';
  if (score !== null) return 'Not ranked';
  if (reportedText(record, tool) !== null) return 'Reported figures only';
  return status === 'NOT_YET_TESTED' ? 'Not yet tested' : 'No score';
}

/** What others state of a tool, where they state anything. */
export function reportedText(record: AnyJobRecord, tool: string): string | null {
  const figures = record.method === 'lab' ? record.reported.filter((figure) => figure.tool === tool) : [];
  if (figures.length === 0) return null;
  const stated = figures.map((figure) => {
    const scale = scaleText(figure);
    if (figures.length === 1 && scale === null) return figureText(figure);
    return `${figureText(figure)} for ${humanised(figure.measure)}${scale === null ? '' : `, ${scale}`}`;
  });
  return `${listed(stated, 3)} (reported, not reproduced)`;
}
