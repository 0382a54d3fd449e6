import { sum } from 'd3-array';
import { Decompress } from 'fzstd';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { inMebibytes, tooMany } from '../../base/limits.ts';
import { DatasetError } from '../../base/problem.ts';
import { fatal } from './findings.ts';
import { IMPORT_LIMITS } from './limits.ts';
import type { OpenFile } from './open.ts';

const ZSTANDARD = 93;

export interface Member {
  name: string;
  read: () => Promise<Buffer>;
}

/** The members of a zip. Stated sizes are checked against the limits, and real sizes against the stated ones. */
export async function membersOf({ origin, bytes }: OpenFile): Promise<Member[]> {
  const refusal = (message: string): Error => fatal({ origin, at: 1 }, message);
  const damaged = (error: Error): never => {
    if (error instanceof DatasetError) throw error;
    throw refusal(`This archive is damaged or locked: ${error.message.replace(/\.$/, '')}. Save it again.`);
  };
  const zip = await fromBufferPromise(bytes).catch(damaged);
  if (zip.entryCount > IMPORT_LIMITS.members) throw refusal(tooMany(IMPORT_LIMITS.members, 'member'));
  const entries = await entriesOf(zip).catch(damaged);
  const { fileBytes, unpackedBytes } = IMPORT_LIMITS;
  const size = sum(entries, (entry) => entry.uncompressedSize);
  if (size > unpackedBytes || entries.some((entry) => entry.uncompressedSize > fileBytes)) {
    const limits = `${inMebibytes(unpackedBytes)} in all and ${inMebibytes(fileBytes)} for one member`;
    throw refusal(`This archive unpacks to ${inMebibytes(size)}, and the limits are ${limits}. Split it.`);
  }
  return entries.map((entry) => ({ name: entry.fileName, read: () => unpack(zip, entry).catch(damaged) }));
}

/** Of two with one name, the later counts: that is how a zip is amended. */
async function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
  return [...entries.values()];
}

async function unpack(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const keep = (piece: Uint8Array): void => {
    size += piece.length;
    if (size > entry.uncompressedSize) throw new Error(`${entry.fileName} is larger than it says`);
    pieces.push(piece);
  };
  const zstandard = entry.compressionMethod === ZSTANDARD ? new Decompress(keep) : undefined;
  for await (const piece of await zip.openReadStreamPromise(
    entry,
    zstandard ? { decodeFileData: false } : {},
  )) {
    if (zstandard) zstandard.push(piece as Buffer);
    else keep(piece as Buffer);
  }
  return Buffer.concat(pieces);
}
