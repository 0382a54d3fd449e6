/** Letters as pixels, from fonts that come with the package. Each is drawn once a build. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkitten';
import { curve, filled, type Point, type Stamp } from './raster.ts';
import { unpacked } from './woff.ts';

export interface Type {
  size: number;
  weight: 400 | 700;
}

export interface Glyph {
  advance: number;
  stamp: Stamp;
}

const SUBSETS = ['latin', 'hebrew', 'cyrillic', 'greek', 'vietnamese', 'latin-ext'];
/** Plain, but it has every Chinese, Japanese and Korean letter in common use, in 3 MB. */
const LAST_RESORT = '@fontsource/unifont/files/unifont-latin-400-normal.woff';

const { resolve } = createRequire(import.meta.url);
const fonts = new Map<string, Font>();
const glyphs = new Map<string, Glyph | null>();

function fontIn(file: string): Font {
  if (!fonts.has(file)) fonts.set(file, create(unpacked(readFileSync(resolve(file)))) as Font);
  return fonts.get(file)!;
}

/** Null where no font has the letter. */
export function glyphOf(letter: string, type: Type): Glyph | null {
  const key = `${type.size} ${type.weight} ${letter}`;
  if (!glyphs.has(key)) glyphs.set(key, drawn(letter.codePointAt(0)!, type));
  return glyphs.get(key)!;
}

function drawn(codePoint: number, { size, weight }: Type): Glyph | null {
  const file = [
    ...SUBSETS.map((subset) => `@fontsource/arimo/files/arimo-${subset}-${weight}-normal.woff`),
    LAST_RESORT,
  ].find((candidate) => fontIn(candidate).hasGlyphForCodePoint(codePoint));
  if (file === undefined) return null;
  const font = fontIn(file);
  const { path, advanceWidth } = font.glyphForCodePoint(codePoint);
  const scale = size / font.unitsPerEm;
  const contours: Point[][] = [];
  for (const { command, args } of path.commands) {
    const point = (index: number): Point => [scale * args[index]!, -scale * args[index + 1]!];
    const open = contours.at(-1)!;
    if (command === 'moveTo') contours.push([point(0)]);
    if (command === 'lineTo') open.push(point(0));
    if (command === 'quadraticCurveTo') open.push(...curve(open.at(-1)!, point(0), point(2)));
  }
  return { advance: scale * advanceWidth, stamp: filled(contours) };
}
