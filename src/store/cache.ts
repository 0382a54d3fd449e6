/** `data/tools.db`: the compiled store, kept for as long as its inputs and the engine stay the same. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crc32 } from 'node:zlib';
import { PACKAGE_ROOT } from '../dataset/package-root.ts';
import type { Scan } from '../dataset/read/scan.ts';
import { replaceFile } from '../dataset/replace-file.ts';
import { storeFrom, type Store } from './store.ts';

export const CACHE_PATH = 'data/tools.db';

/** The header fields `user_version` and `application_id`, which SQLite leaves to the application. */
const SEAL_OFFSETS = [60, 68];
const SEAL_PIECE = 4;
const ENGINE_FOLDERS = ['stats', 'dataset', 'store', 'scoring'];

/** The saved store, unless it is missing, outdated, damaged or edited. */
export function readCache(scan: Scan): Store | undefined {
  const path = join(scan.root, CACHE_PATH);
  if (scan.problems.length > 0 || !existsSync(path)) return undefined;
  const bytes = readFileSync(path);
  const found = Buffer.concat(SEAL_OFFSETS.map((offset) => bytes.subarray(offset, offset + SEAL_PIECE)));
  return found.length === SEAL_OFFSETS.length * SEAL_PIECE && seal(bytes, scan).equals(found)
    ? storeFrom(bytes)
    : undefined;
}

export function writeCache(scan: Scan, store: Store): void {
  const bytes = store.serialize();
  seal(bytes, scan);
  try {
    replaceFile(join(scan.root, CACHE_PATH), bytes);
  } catch (error) {
    // An auditor's copy may be read-only or its disk full, and it is scored all the same.
    if (
      !['EACCES', 'EPERM', 'EROFS', 'ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '')
    )
      throw error;
  }
}

/**
 * Writes into the header a digest of the file's own bytes, of every input and of the engine, and returns it.
 * A checksum does for the first: it is against damage, since whoever edits the file could as well seal it anew.
 */
function seal(bytes: Buffer, scan: Scan): Buffer {
  for (const offset of SEAL_OFFSETS) bytes.fill(0, offset, offset + SEAL_PIECE);
  const hash = createHash('sha256').update(`${crc32(bytes)} ${scan.editions.join()}`);
  for (const { path, sha256 } of scan.files.values()) hash.update(`${path}\0${sha256}`);
  for (const path of engineFiles()) hash.update(readFileSync(path));
  const digest = hash.digest().subarray(0, SEAL_OFFSETS.length * SEAL_PIECE);
  SEAL_OFFSETS.forEach((offset, index) =>
    digest.copy(bytes, offset, index * SEAL_PIECE, (index + 1) * SEAL_PIECE),
  );
  return digest;
}

/** The code itself, since an install from git changes without a new version number. */
function engineFiles(): string[] {
  const code = ENGINE_FOLDERS.flatMap((name) => {
    const folder = fileURLToPath(new URL(`../${name}`, import.meta.url));
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
      /\.[jt]s$/.test(file),
    );
    return files.sort().map((file) => join(folder, file));
  });
  return [...code, join(PACKAGE_ROOT, 'data/schema.sql')];
}
