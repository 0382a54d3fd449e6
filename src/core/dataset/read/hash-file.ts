import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { sha256 } from '../../../base/digest.ts';

export interface HashedFile {
  size: number;
  sha256: string;
  bytes?: Buffer;
}

const piece = Buffer.allocUnsafeSlow(1 << 20);

/** Reads a file once, in pieces, and keeps its bytes if there are at most `keepUpTo`. */
export function hashFile(location: string, keepUpTo: number): HashedFile {
  const descriptor = openSync(location, 'r');
  try {
    let bytes = nextPiece(descriptor);
    let size = bytes.length;
    if (size < piece.length)
      return { size, sha256: sha256(bytes), ...(size <= keepUpTo && { bytes: Buffer.from(bytes) }) };

    const hash = createHash('sha256');
    const kept: Buffer[] = [];
    for (; bytes.length > 0; bytes = nextPiece(descriptor), size += bytes.length) {
      hash.update(bytes);
      if (size <= keepUpTo) kept.push(Buffer.from(bytes));
    }
    return { size, sha256: hash.digest('hex'), ...(size <= keepUpTo && { bytes: Buffer.concat(kept) }) };
  } finally {
    closeSync(descriptor);
  }
}

/** A whole piece, unless the file ends first. The next call writes over it. */
function nextPiece(descriptor: number): Buffer {
  let filled = 0;
  let read: number;
  do filled += read = readSync(descriptor, piece, filled, piece.length - filled, null);
  while (read > 0 && filled < piece.length);
  return piece.subarray(0, filled);
}
