/** Lays out a social preview. */
import { FONT_SIZE, shortened, wrapped } from '../../views/charts/text-width.ts';
import type { Card, CardRow, Named } from '../../views/share/card.ts';
import type { Rgb } from '../accent.ts';
import { Canvas, HEIGHT, WIDTH, type Pen } from './canvas.ts';
import type { Type } from './glyphs.ts';
import { drawable, widthOf } from './lettering.ts';
import { disc } from './raster.ts';

const TITLE: Type = { size: 56, weight: 700 };
const BODY: Type = { size: 32, weight: 400 };
const STRONG: Type = { size: 32, weight: 700 };
const SMALL: Type = { size: 24, weight: 400 };

const [LEFT, RIGHT] = [64, WIDTH - 64];
const COLUMNS = { name: 136, scoreEnd: 700, bounds: 724, axis: 880 };
const ROW = 62;
const FOOTER = HEIGHT - 112;
const DOT = disc(10);

export function drawCard({ site, title, text, rows, ranked, footer }: Card, accent: Rgb): Uint8Array {
  const canvas = new Canvas();
  canvas.box(0, 0, WIDTH, 12, 'accent');
  canvas.text(lineOf(site, BODY, RIGHT - LEFT), LEFT, 80, BODY, 'muted');
  const heading = linesOf(nameOf(title, TITLE), TITLE, 2);
  heading.forEach((line, index) => canvas.text(line, LEFT, 156 + 64 * index, TITLE, 'ink'));

  const top = 128 + 64 * heading.length;
  const shown = rows.slice(0, Math.floor((FOOTER - top) / ROW));
  shown.forEach((row, index) => drawRow(canvas, row, top + ROW * index));
  const paragraphs = text.map((paragraph) => linesOf(nameOf(paragraph, BODY), BODY, 3));
  paragraphs
    .flatMap((lines) => (lines.length > 0 ? [...lines, ''] : []))
    .forEach((line, index) => canvas.text(line, LEFT, top + 40 + 44 * index, BODY, 'ink'));

  canvas.box(LEFT, FOOTER, RIGHT - LEFT, 2, 'ink');
  footer.forEach((line, index) => {
    const [baseline, pen]: [number, Pen] = [
      HEIGHT - 72 + (footer.length > 2 ? 28 : 34) * index,
      index === 0 ? 'ink' : 'muted',
    ];
    canvas.text(lineOf(line, SMALL, RIGHT - LEFT), LEFT, baseline, SMALL, pen);
  });
  const part = ranked > shown.length ? `The first ${shown.length} of ${ranked} ranked tools` : '';
  canvas.text(part, RIGHT - widthOf(part, SMALL), HEIGHT - 72, SMALL, 'ink');
  return canvas.png(accent);
}

function drawRow(
  canvas: Canvas,
  { rank, name, note, score, bounds, mark, opens }: CardRow,
  top: number,
): void {
  const [middle, baseline] = [top + ROW / 2, top + ROW / 2 + 11];
  if (opens) canvas.box(LEFT, top, RIGHT - LEFT, 2, 'rule');
  canvas.text(rank, LEFT, baseline, BODY, 'ink');
  const room = COLUMNS.scoreEnd - COLUMNS.name - 100 - (note ? widthOf(note, SMALL) + 16 : 0);
  const line = lineOf(name, BODY, room);
  canvas.text(line, COLUMNS.name, baseline, BODY, 'ink');
  canvas.text(note, COLUMNS.name + widthOf(line, BODY) + 16, baseline, SMALL, 'muted');
  canvas.text(score, COLUMNS.scoreEnd - widthOf(score, STRONG), baseline, STRONG, 'ink');
  canvas.text(bounds, COLUMNS.bounds, baseline, SMALL, 'muted');
  const start = bounds ? COLUMNS.axis : COLUMNS.bounds + 20;
  const x = (share: number): number => Math.round(start + share * (RIGHT - 10 - start));
  canvas.box(start, middle - 1, x(1) - start, 2, 'rule');
  canvas.box(x(mark.low), middle - 2, x(mark.high) - x(mark.low), 4, 'accent');
  canvas.stamp(DOT, x(mark.score), middle, 'accent');
}

function nameOf({ text, otherwise }: Named, type: Type): string {
  return drawable(text, type) ?? otherwise;
}

/** Cutting goes by estimated widths, so it is tried with less and less room until the true widths fit. */
function fitted(cut: (room: number) => string[], type: Type, width: number): string[] {
  for (let room = (1.1 * width * FONT_SIZE) / type.size; ; room *= 0.95) {
    const lines = cut(room);
    if (lines.every((line) => widthOf(line, type) <= width)) return lines;
  }
}

function lineOf(name: Named, type: Type, width: number): string {
  return fitted((room) => [shortened(nameOf(name, type), room)], type, width)[0]!;
}

function linesOf(text: string, type: Type, most: number): string[] {
  const cut = (room: number): string[] => {
    const lines = text === '' ? [] : wrapped(text, room);
    return lines.length > most ? [...lines.slice(0, most - 1), `${lines[most - 1]}…`] : lines;
  };
  return fitted(cut, type, RIGHT - LEFT);
}
