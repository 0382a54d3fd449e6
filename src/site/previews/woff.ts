import { inflateSync } from 'node:zlib';
import { range } from 'd3-array';

/** The sizes of a header, and of a table's entry after it. */
const WOFF = { header: 44, entry: 20 };
const TRUETYPE = { header: 12, entry: 16 };

/**
 * The TrueType font inside a WOFF file. Fontkitten reads WOFF too, but inflates every outline again for each
 * letter, and takes seconds over the WOFF2 of a Chinese font.
 */
export function unpacked(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const directory = Buffer.alloc(TRUETYPE.header + TRUETYPE.entry * count);
  woff.copy(directory, 0, 4, 8);
  directory.writeUInt16BE(count, 4);
  let end = directory.length;
  const tables = range(count).map((index) => {
    const [from, to] = [WOFF.header + WOFF.entry * index, TRUETYPE.header + TRUETYPE.entry * index];
    const [offset = 0, packed = 0, length = 0] = [4, 8, 12].map((field) => woff.readUInt32BE(from + field));
    woff.copy(directory, to, from, from + 4);
    directory.writeUInt32BE(end, to + 8);
    directory.writeUInt32BE(length, to + 12);
    end += length;
    const table = woff.subarray(offset, offset + packed);
    return packed < length ? inflateSync(table) : table;
  });
  return Buffer.concat([directory, ...tables]);
}
