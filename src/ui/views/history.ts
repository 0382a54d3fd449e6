/** How standings have moved from edition to edition. */
import { scaleLinear } from 'd3-scale';
import type { Day } from '../../base/day.ts';
import { oneDecimal, ordinal } from '../../base/wording.ts';
import type { Change } from '../../core/ledger/edition.ts';
import { forDisplay } from '../../stats/round-once.ts';
import { address, type Link } from './addresses.ts';
import { scoreSpan } from './axis.ts';

export interface Moment {
  edition: string;
  date: Day;
  change: Change;
}

export interface HistoryRow {
  subject: Link;
  dots: { x: string; y: string }[];
  /** Only between scores under one methodology version and one set of prompts. */
  lines: { x1: string; y1: string; x2: string; y2: string }[];
  /** The newest first. */
  points: { edition: Link; figure: string; text: string }[];
}

export interface HistoryView {
  heading: string;
  /** Null while all points have one date, and a chart would show nothing. */
  axes: string | null;
  rows: HistoryRow[];
}

/** Null while nothing has a past. Each series is one tool on one job, oldest first. */
export function historyView(
  heading: string,
  series: { subject: Link; moments: Moment[] }[],
  mostPoints = Infinity,
): HistoryView | null {
  const told = series
    .map(({ subject, moments }) => ({
      subject,
      moments: moments.filter(({ change }) => (change.to?.score ?? change.from?.score ?? null) !== null),
    }))
    .filter(({ moments }) => moments.length > 0)
    .map(({ subject, moments }) => ({ subject, moments: moments.slice(-mostPoints) }));
  const all = told.flatMap(({ moments }) => moments);
  if (all.length === 0) return null;

  const dates = all.map(({ date }) => date).sort();
  const scores = all.flatMap(({ change }) => change.to?.score ?? []);
  const x = scaleLinear([Date.parse(dates[0]!), Date.parse(dates.at(-1)!)], [4, 96]);
  const y = scaleLinear(scoreSpan(scores), [88, 12]);
  const dotOf = ({ date, change }: Moment): { x: string; y: string } => ({
    x: `${x(Date.parse(date)).toFixed(1)}%`,
    y: `${y(change.to?.score ?? 0).toFixed(1)}%`,
  });
  const hasScore = ({ change }: Moment): boolean => (change.to?.score ?? null) !== null;

  return {
    heading,
    axes:
      dates[0] === dates.at(-1)
        ? null
        : `Each chart runs from ${dates[0]} to ${dates.at(-1)}, and from ${y.domain().join(' to ')} points.`,
    rows: told.map(({ subject, moments }) => ({
      subject,
      dots: moments.filter(hasScore).map(dotOf),
      lines: moments.flatMap((moment, index) => {
        const before = moments[index - 1];
        if (
          !before ||
          !hasScore(before) ||
          !hasScore(moment) ||
          before.change.to?.basis !== moment.change.to?.basis
        )
          return [];
        const [from, to] = [dotOf(before), dotOf(moment)];
        return [{ x1: from.x, y1: from.y, x2: to.x, y2: to.y }];
      }),
      points: moments.toReversed().map(({ edition, change }) => ({
        edition: { text: edition, href: address.frozen(edition, change.record) },
        figure: figureOf(forDisplay(change.to)),
        text: change.text,
      })),
    })),
  };
}

function figureOf(figures: Change['to']): string {
  if (figures === null || figures.score === null) return 'no score';
  const freshness = figures.freshness === 'FRESH' ? [] : [figures.freshness];
  return [
    oneDecimal(figures.score),
    figures.rank === null ? 'no rank' : ordinal(figures.rank),
    ...freshness,
  ].join(', ');
}
