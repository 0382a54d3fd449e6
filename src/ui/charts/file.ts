/** A chart as a file of its own, which says what it shows and where it is from wherever it is pasted. */
import type { Config } from '../../core/dataset/schema/config.ts';
import { element, words, type Drawing } from './svg.ts';
import { FONT_SIZE, wrapped } from './text-width.ts';

const PADDING = 16;
const TITLE_SIZE = 17;
const SHADES = ['#f4f1e9', '#dae4e9', '#bacdd9', '#1a5c8a', '#1a4e71', '#1b3f57'];

/** Plain colours and selectors, which slide and drawing programs read too. */
const STYLE = [
  `text{font:${FONT_SIZE}px Helvetica,Arial,sans-serif;fill:#1c1b19}`,
  `.title{font:bold ${TITLE_SIZE}px Georgia,serif}.strong{font-weight:bold}.quiet{fill:#5e5b55}`,
  '.middle{text-anchor:middle}.end{text-anchor:end}',
  '.grid{fill:none;stroke:#d9d5cc}.leader{stroke:#5e5b55;stroke-width:.6}',
  '.span{stroke:#1a5c8a;stroke-width:2;stroke-linecap:round}.doubt{stroke:#1a5c8a;stroke-opacity:.3}',
  '.front{fill:none;stroke:#1a5c8a;stroke-dasharray:4 3}',
  '.gap{stroke:#5e5b55;stroke-dasharray:2 3}.area{fill:#1a5c8a;fill-opacity:.16}.edge{stroke:#1a5c8a;stroke-width:2}',
  '.dot{fill:#1a5c8a}.behind{fill:#8a867e}.ring{fill:#fff;stroke:#5e5b55;stroke-width:1.5}',
  ...SHADES.map((colour, shade) => `.shade-${shade}{stroke:${colour}}`),
  '.reversed{fill:#fff}',
].join('');

export function sourceLine(
  site: Pick<Config, 'title' | 'invented'>,
  asOf: string,
  isPreview: boolean,
): string {
  return `${site.invented ? 'Invented data. ' : ''}Source: ${site.title}, ${isPreview ? 'preview' : 'as'} of ${asOf}.`;
}

export function chartFile({ width, height, markup }: Drawing, title: string, notes: string[]): string {
  const titles = wrapped(title, (width * FONT_SIZE) / TITLE_SIZE / 1.1);
  const lines = notes.flatMap((note) => wrapped(note, width));
  const top = PADDING + 22 * titles.length + 8;
  const size = { width: width + 2 * PADDING, height: top + height + 16 * lines.length + 8 + PADDING };
  const svg = element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${size.width} ${size.height}`, ...size },
    words('title', {}, title),
    element('style', {}, STYLE),
    element('rect', { ...size, fill: '#fff' }),
    ...titles.map((line, at) =>
      words('text', { class: 'title', x: PADDING, y: PADDING + 16 + 22 * at }, line),
    ),
    element('g', { transform: `translate(${PADDING} ${top})` }, markup),
    ...lines.map((line, at) =>
      words('text', { class: 'quiet', x: PADDING, y: top + height + 20 + 16 * at }, line),
    ),
  );
  return `${svg}\n`;
}
