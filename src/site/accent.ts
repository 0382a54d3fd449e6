import { range } from 'd3-array';

export type Rgb = number[];

const DEFAULT_ACCENT = '#1a5c8a';
/** The background with the least contrast in each scheme: `--wash` in base.css. */
const BACKGROUNDS = { light: '#f4f1e9', dark: '#232321' };
const READABLE = 4.5;

/** The accent as it is on light paper. */
export function lightAccent(accent = DEFAULT_ACCENT): Rgb {
  return readable(channels(accent), channels(BACKGROUNDS.light), 0, READABLE);
}

/** The site's accent for each colour scheme, darkened or lightened until links in it meet WCAG AA. */
export function accentCss(accent = DEFAULT_ACCENT): string {
  const light = lightAccent(accent);
  // Thin light-on-dark text needs more than the least that passes.
  const dark = readable(channels(accent), channels(BACKGROUNDS.dark), 255, 1.4 * READABLE);
  return `:root{--accent-light:rgb(${light.join(' ')});--accent-dark:rgb(${dark.join(' ')})}\n`;
}

function readable(colour: Rgb, background: Rgb, towards: number, ratio: number): Rgb {
  const mixes = range(21).map((step) =>
    colour.map((channel) => Math.round(channel + ((towards - channel) * step) / 20)),
  );
  return mixes.find((mix) => contrast(mix, background) >= ratio)!;
}

function channels(hex: string): Rgb {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5].map((start) => Number.parseInt(digits.slice(start, start + 2), 16));
}

function contrast(a: Rgb, b: Rgb): number {
  const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(first / second, second / first);
}

function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour
    .map((channel) => channel / 255)
    .map((channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
