/**
 * Fills an outline, with smooth edges. It uses only the arithmetic that IEEE 754 fixes to the bit, so the
 * pixels are the same on every machine.
 */
import { extent, pairs, range } from 'd3-array';

export type Point = [x: number, y: number];

/** How much of each pixel is inside, from 0 to 1, row by row. */
export interface Stamp {
  left: number;
  top: number;
  width: number;
  cover: Float32Array;
}

const LINES_PER_PIXEL = 8;
const STEPS_PER_CURVE = 8;

/** A quadratic Bézier curve as straight steps, without its start. */
export function curve(from: Point, control: Point, to: Point): Point[] {
  return range(1, STEPS_PER_CURVE + 1).map((step) => {
    const t = step / STEPS_PER_CURVE;
    const along = (axis: 0 | 1): number =>
      (1 - t) * (1 - t) * from[axis] + 2 * (1 - t) * t * control[axis] + t * t * to[axis];
    return [along(0), along(1)];
  });
}

/** By the non-zero winding rule, as fonts are drawn. */
export function filled(contours: readonly Point[][]): Stamp {
  const [left = 0, right = 0] = extent(contours.flat(), ([x]) => Math.floor(x));
  const [top = 0, bottom = 0] = extent(contours.flat(), ([, y]) => Math.floor(y));
  const [width, height] = [right - left + 1, bottom - top + 1];
  const cover = new Float32Array(width * height);
  const crossings = range(height * LINES_PER_PIXEL).map(() => [] as { x: number; turn: number }[]);
  const lineAt = (y: number): number => (y - top) * LINES_PER_PIXEL - 0.5;
  for (const [[x0, y0], [x1, y1]] of contours.flatMap((points) => pairs([...points, points[0]!]))) {
    const [from, to] = [lineAt(y0), lineAt(y1)];
    for (let line = Math.ceil(Math.min(from, to)); line < Math.max(from, to); line++) {
      const x = x0 - left + ((x1 - x0) * (line - from)) / (to - from);
      crossings[line]!.push({ x, turn: Math.sign(to - from) });
    }
  }
  crossings.forEach((onLine, line) => {
    const row = Math.floor(line / LINES_PER_PIXEL) * width;
    let winding = 0;
    for (const [start, end] of pairs(onLine.sort((a, b) => a.x - b.x))) {
      winding += start.turn;
      for (let x = Math.floor(start.x); winding !== 0 && x < end.x; x++)
        cover[row + x]! += (Math.min(x + 1, end.x) - Math.max(x, start.x)) / LINES_PER_PIXEL;
    }
  });
  return { left, top, width, cover };
}

export function disc(radius: number): Stamp {
  // The rational form of a circle: sines and cosines may differ in their last bit between machines.
  const half = range(-16, 16).map((step): Point => {
    const t = step / 16;
    return [(radius * (1 - t * t)) / (1 + t * t), (radius * 2 * t) / (1 + t * t)];
  });
  return filled([[...half, ...half.map(([x, y]): Point => [-x, -y])]]);
}
