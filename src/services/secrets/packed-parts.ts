/** The compressed parts of a file, which no search of its bytes can see into. */
import { constants, gunzipSync, inflateRawSync, inflateSync } from 'node:zlib';
import { LIMITS } from '../../base/limits.ts';

const OPTIONS = { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: LIMITS.dataBytes };

/** Of gzip, zip (and so Office files), PDF and PNG. A part that is damaged or too large is passed over. */
export function* packedParts(bytes: Buffer): Generator<Buffer> {
  const start = bytes.toString('latin1', 0, 4);
  if (start.startsWith('\x1f\x8b')) yield* unpacked(gunzipSync, bytes);
  if (start === 'PK\x03\x04') {
    // A stored entry has a checksum, so it can no more be edited than a compressed one.
    yield bytes;
    for (const header of after(bytes, start)) {
      if (header.length < 26) continue;
      const data = 26 + header.readUInt16LE(22) + header.readUInt16LE(24);
      yield* unpacked(inflateRawSync, header.subarray(data));
    }
  }
  if (start === '%PDF')
    for (const keyword of ['stream\n', 'stream\r\n'])
      for (const stream of after(bytes, keyword)) yield* unpacked(inflateSync, stream);
  if (start === '\x89PNG')
    for (const chunk of after(bytes, 'zTXt'))
      yield* unpacked(inflateSync, chunk.subarray(chunk.indexOf(0) + 2));
}

function* after(bytes: Buffer, marker: string): Generator<Buffer> {
  for (let at = bytes.indexOf(marker); at >= 0; at = bytes.indexOf(marker, at + 1))
    yield bytes.subarray(at + marker.length);
}

function unpacked(unpack: typeof inflateSync, bytes: Buffer): Buffer[] {
  try {
    return [unpack(bytes, OPTIONS)];
  } catch {
    return [];
  }
}
