/** Reading stored files back, and holding them to their hashes. */
import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { UserError } from '../../base/problem.ts';
import { publicAddress, type Storage, type StoredFile } from '../../core/dataset/schema/media.ts';

/** Amazon S3 denies a file that is not there to whoever may not list the bucket, so `denied` can mean either. */
export type Absence = 'missing' | 'denied';

export interface MediaSource {
  name: string;
  open: (file: StoredFile) => Promise<AsyncIterable<Uint8Array> | Absence>;
}

export type FileCondition = 'intact' | 'altered' | Absence;

/** What readers get. It needs no keys. */
export function publicSource(storage: Storage): MediaSource {
  const name = storage.public_url;
  const failure = (reason: string): Error =>
    new UserError(
      `A request to ${name} failed: ${reason}. Check "public_url", and that the bucket is public.`,
    );
  return {
    name,
    open: async (file) => {
      const response = await fetch(publicAddress(storage, file)).catch(
        (error: Error & { cause?: NodeJS.ErrnoException }) => {
          throw failure(error.cause?.code ?? error.cause?.message ?? error.message);
        },
      );
      if (response.status === 200) return response.body as AsyncIterable<Uint8Array>;
      await response.body?.cancel();
      if (response.status === 403) return 'denied';
      if (response.status !== 404) throw failure(`the answer is ${response.status}`);
      return 'missing';
    },
  };
}

/** Reads a file piece by piece, and no further than its recorded size. */
export async function inspect(
  source: MediaSource,
  file: StoredFile,
  copy?: FileHandle,
): Promise<FileCondition> {
  const pieces = await source.open(file);
  if (typeof pieces === 'string') return pieces;
  const hash = createHash('sha256');
  let bytes = 0;
  try {
    for await (const piece of pieces) {
      bytes += piece.length;
      if (bytes > file.bytes) return 'altered';
      hash.update(piece);
      await copy?.appendFile(piece);
    }
  } catch (error) {
    throw new UserError(
      `Reading ${file.key} from ${source.name} broke off: ${(error as Error).message}. Try again.`,
    );
  }
  return file.key.startsWith(hash.digest('hex')) ? 'intact' : 'altered';
}
