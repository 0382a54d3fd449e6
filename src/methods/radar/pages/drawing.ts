/** The radar. An axis without a score is a real gap: no point, no edge to its neighbours, and no fill. */
import { oneDecimal } from '../../../base/wording.ts';
import { chartFile } from '../../../ui/charts/file.ts';
import { element, inline, words, type Drawing } from '../../../ui/charts/svg.ts';
import { shortened } from '../../../ui/charts/text-width.ts';
import type { PublishedAxis } from '../scoring/published.ts';
import { nameIn, type Names } from './phrases.ts';

export const INSUFFICIENT = 'Insufficient data';

export interface Spoke {
  name: string;
  score: number | null;
}

const SIZE = { width: 330, height: 272 };
const CENTRE = { x: SIZE.width / 2, y: SIZE.height / 2 };
const RADIUS = 88;
const LINE = 13;
const RINGS = [25, 50, 75, 100];

type Point = typeof CENTRE;

export function spokesOf(axes: readonly PublishedAxis[], names: Names): Spoke[] {
  return axes.map(({ id, score }) => ({ name: nameIn(names, id), score }));
}

export function radarDrawing(subject: string, spokes: readonly Spoke[]): string {
  const figures = spokes.map(
    ({ name, score }) => `${name}: ${score === null ? INSUFFICIENT : oneDecimal(score)}`,
  );
  return inline(drawRadar(spokes), 'radar', `Radar of ${subject}. ${figures.join('; ')}.`);
}

/** `source` is a `sourceLine`. */
export function radarFile(title: string, spokes: readonly Spoke[], source: string): string {
  return chartFile(drawRadar(spokes), title, ['Each axis runs from 0 to 100. A gap is not a zero.', source]);
}

function drawRadar(spokes: readonly Spoke[]): Drawing {
  const angleOf = (index: number): number => (2 * Math.PI * index) / spokes.length;
  const at = (index: number, score: number): Point => ({
    x: CENTRE.x + (Math.sin(angleOf(index)) * RADIUS * score) / 100,
    y: CENTRE.y - (Math.cos(angleOf(index)) * RADIUS * score) / 100,
  });
  const points = spokes.map(({ score }, index) => (score === null ? null : at(index, score)));
  const edges = points.flatMap((from, index) => {
    const to = points[(index + 1) % points.length];
    return from && to ? [[from, to]] : [];
  });
  const rings = RINGS.map((score) => `${pathOf(spokes.map((_, index) => at(index, score)))}Z`);
  const markup = [
    element('path', { class: 'grid', d: rings.join('') }),
    ...points.map((point, index) =>
      element('path', { class: point ? 'grid' : 'gap', d: pathOf([CENTRE, at(index, 100)]) }),
    ),
    element('path', { class: 'area', d: edges.map((edge) => `${pathOf([CENTRE, ...edge])}Z`).join('') }),
    element('path', { class: 'edge', d: edges.map(pathOf).join('') }),
    ...points.flatMap((point) =>
      point ? element('circle', { class: 'dot', cx: point.x, cy: point.y, r: 3 }) : [],
    ),
    ...spokes.map((spoke, index) => labelOf(spoke, at(index, 109), angleOf(index))),
  ].join('');
  return { ...SIZE, markup };
}

function pathOf(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

/** It grows away from the centre. */
function labelOf({ name, score }: Spoke, { x, y }: Point, angle: number): string {
  const side = Math.abs(Math.sin(angle)) < 0.1 ? 'middle' : Math.sin(angle) < 0 ? 'end' : 'start';
  const room = { middle: SIZE.width / 3, end: x, start: SIZE.width - x }[side];
  const figure =
    score !== null ? [oneDecimal(score)] : side === 'middle' ? [INSUFFICIENT] : INSUFFICIENT.split(' ');
  const lines = [shortened(name, room), ...figure];
  const top = y - (LINE * lines.length * (1 + Math.cos(angle))) / 2;
  const kindOf = (line: number): string => (score === null ? ' quiet' : line > 0 ? ' strong' : '');
  return lines
    .map((text, line) => words('text', { class: side + kindOf(line), x, y: top + LINE * line + 10 }, text))
    .join('');
}
