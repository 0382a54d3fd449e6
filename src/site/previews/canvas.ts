/** A picture in 16 colours, two pixels to a byte, since compressing it is most of a preview's cost. */
import { range } from 'd3-array';
import { encode } from 'fast-png';
import type { Rgb } from '../accent.ts';
import type { Type } from './glyphs.ts';
import { glyphsOf } from './lettering.ts';
import type { Stamp } from './raster.ts';

export const [WIDTH, HEIGHT] = [1200, 630];

const PAPER = [255, 254, 251];
const INK = [28, 27, 25];
const [GREYS, TINTS] = [10, 5];

/** A colour, as the run of the palette that leads to it from the paper. */
const PENS = {
  ink: { after: 0, steps: GREYS },
  muted: { after: 0, steps: 7 },
  rule: { after: 0, steps: 2 },
  accent: { after: GREYS, steps: TINTS },
};
export type Pen = keyof typeof PENS;

export class Canvas {
  private readonly data = new Uint8Array((WIDTH * HEIGHT) / 2);

  box(left: number, top: number, width: number, height: number, pen: Pen): void {
    this.stamp({ left: 0, top: 0, width, cover: new Float32Array(width * height).fill(1) }, left, top, pen);
  }

  text(text: string, left: number, baseline: number, type: Type, pen: Pen): void {
    let x = left;
    for (const { stamp, advance } of glyphsOf(text, type)) {
      this.stamp(stamp, x, baseline, pen);
      x += advance;
    }
  }

  stamp({ left, top, width, cover }: Stamp, x: number, y: number, pen: Pen): void {
    const { after, steps } = PENS[pen];
    const corner = (y + top) * WIDTH + Math.round(x) + left;
    for (let index = 0; index < cover.length; index++) {
      const step = Math.round(cover[index]! * steps);
      if (step === 0) continue;
      const pixel = corner + Math.floor(index / width) * WIDTH + (index % width);
      const shift = pixel % 2 === 0 ? 4 : 0;
      const byte = this.data[pixel >> 1]!;
      const darkest = Math.max((byte >> shift) & 15, after + step);
      this.data[pixel >> 1] = (byte & ~(15 << shift)) | (darkest << shift);
    }
  }

  /** Compressed in JavaScript, since the bytes from Node's zlib vary with its version and the processor. */
  png(accent: Rgb): Uint8Array {
    const ramp = (colour: Rgb, steps: number): Rgb[] =>
      range(1, steps + 1).map((step) =>
        PAPER.map((from, channel) => Math.round(from + ((colour[channel]! - from) * step) / steps)),
      );
    const palette = [PAPER, ...ramp(INK, GREYS), ...ramp(accent, TINTS)];
    return encode({ width: WIDTH, height: HEIGHT, data: this.data, depth: 4, channels: 1, palette });
  }
}
