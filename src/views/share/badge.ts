/** A standing as a small picture for other sites. It can run no script there, so it carries its dates. */
import { element, words } from '../charts/svg.ts';
import { FONT_SIZE, shortened, textWidth } from '../charts/text-width.ts';
import type { Entry } from './entries.ts';

/** One size for all, so that a pasted snippet stays right when the standing moves. */
export const BADGE = { width: 340, height: 104 };

const [LEFT, RIGHT] = [16, BADGE.width - 12];
const [INK, MUTED] = ['#1c1b19', '#5e5b55'];

export interface BadgeSource {
  site: string;
  job: string;
  outOf: number;
  asOf: string;
  invented: boolean;
  /** A colour that is readable on white. */
  accent: string;
}

/** All that the badge shows, with no name cut short. */
function badgeText({ name, group, place, figures, caveats, testedOn }: Entry, source: BadgeSource): string {
  const interval = figures?.bounds ? `, 90% interval ${figures.bounds}` : '';
  return [
    ...(source.invented ? ['Invented data'] : []),
    `${name}, ${source.job}${group ? ` (${group.name})` : ''}: ${place}`,
    ...(figures ? [`${figures.text} out of ${source.outOf}${interval}`] : []),
    ...caveats,
    ...(testedOn ? [`Tested ${testedOn}`] : []),
    `${source.site}, as of ${source.asOf}.`,
  ].join('. ');
}

export function badgeOf(entry: Entry, source: BadgeSource): string {
  const { name, group, place, rank, figures, caveats, testedOn } = entry;
  const isStale = caveats.includes('STALE');
  // Only a current rank earns the colour.
  const colour = rank !== null && !isStale ? source.accent : MUTED;
  const line = (text: string, y: number, size: number, room: number, style: object): string =>
    words('text', { x: LEFT, y, 'font-size': size, ...style }, shortened(text, (room * FONT_SIZE) / size));
  const right = { x: RIGHT, 'text-anchor': 'end' };
  const bold = { 'font-weight': 700 };
  const beside = figures ? 200 : 290;
  const dates = [
    ...(source.invented ? ['Invented data'] : []),
    ...(testedOn ? [`Tested ${testedOn}`] : []),
    `${testedOn ? 'as' : 'As'} of ${source.asOf}`,
  ];
  const doubts = caveats.filter((caveat) => caveat !== 'STALE').join(', ');
  return `${element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...BADGE,
      viewBox: `0 0 ${BADGE.width} ${BADGE.height}`,
      role: 'img',
      'font-family': 'Helvetica,Arial,sans-serif',
      fill: MUTED,
    },
    words('title', {}, badgeText(entry, source)),
    element('path', {
      d: `M.5.5H${BADGE.width - 0.5}V${BADGE.height - 0.5}H.5z`,
      fill: '#fff',
      stroke: '#b9b5ac',
    }),
    element('rect', { width: 5, height: BADGE.height, fill: colour }),
    line(name, 23, 15, beside, { ...bold, fill: INK }),
    line(place + (isStale ? ' · STALE' : ''), 42, 13, beside, { ...bold, fill: isStale ? INK : colour }),
    figures ? line(figures.text, 26, 22, 90, { ...right, ...bold, x: RIGHT - 24, fill: INK }) : '',
    figures ? line(`/${source.outOf}`, 26, 11, 40, { x: RIGHT - 22 }) : '',
    figures?.bounds ? line(`90% interval ${figures.bounds}`, 42, 11, 150, right) : '',
    // The marks keep a name that reads from right to left from swapping places with its neighbour.
    line([source.job, group?.name].filter(Boolean).join('\u200e · \u200e'), 61, 12, 315, { fill: INK }),
    line(source.site, 79, 11, 310 - 1.1 * textWidth(doubts), {}),
    doubts && line(doubts, 79, 11, 240, { ...right, ...bold, fill: INK }),
    line(dates.join(' · '), 94, 11, 340, {}),
  )}\n`;
}
