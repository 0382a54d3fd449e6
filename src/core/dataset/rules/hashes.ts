import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../../base/digest.ts';
import { LIMITS } from '../../../base/limits.ts';
import type { ScannedFile } from '../read/scan.ts';

/** Says how a file differs from the hash (or start of one) recorded for it, or nothing if it does not. */
export function hashMismatch(root: string, file: ScannedFile, recorded: string): string | undefined {
  if (file.sha256.startsWith(recorded)) return undefined;
  if (differsInLineEndings(root, file, recorded)) {
    return (
      `${file.path} has other line endings (CRLF for LF, or the reverse) than when it was hashed. ` +
      'Git on Windows does that: keep the .gitattributes that "ledgerboard init" writes, and check the file out again.'
    );
  }
  return (
    `${file.path} has the hash ${file.sha256}, not the recorded ${recorded}. ` +
    'Evidence never changes: restore the file, and add new evidence beside it.'
  );
}

function differsInLineEndings(root: string, file: ScannedFile, recorded: string): boolean {
  if (file.size > LIMITS.dataBytes) return false;
  // Latin-1 maps each byte to one character, so any encoding survives the round trip.
  const text = (file.bytes ?? readFileSync(join(root, file.path))).toString('latin1');
  return ['\n', '\r\n'].some((ending) =>
    sha256(Buffer.from(text.replace(/\r?\n/g, ending), 'latin1')).startsWith(recorded),
  );
}
