/** `data/tools.db`: the compiled store, kept for as long as its inputs and the engine stay the same. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PACKAGE_ROOT } from '../../base/package-root.ts';
import { replaceFile } from '../../base/safe-write.ts';
import type { Scan } from '../dataset/read/scan.ts';
import { storeFrom, type Store } from './store.ts';

export const CACHE_PATH = 'data/tools.db';

/** Says what the database was made from, and what its bytes were. Git ignores names that start this way. */
const DIGEST_PATH = 'data/.ledgerboard-cache.sha256';
/** The saved store, unless it is missing, outdated, damaged or edited. */
export function readCache(scan: Scan): Store | undefined {
  const [path, digestPath] = [join(scan.root, CACHE_PATH), join(scan.root, DIGEST_PATH)];
  if (scan.problems.length > 0 || !existsSync(path) || !existsSync(digestPath)) return undefined;
  const bytes = readFileSync(path);
  return readFileSync(digestPath, 'utf8') === cacheDigest(bytes, scan) ? storeFrom(bytes) : undefined;
}

export function writeCache(scan: Scan, store: Store): void {
  const bytes = store.serialize();
  try {
    replaceFile(join(scan.root, CACHE_PATH), bytes);
    replaceFile(join(scan.root, DIGEST_PATH), cacheDigest(bytes, scan));
  } catch (error) {
    // An auditor's copy may be read-only or its disk full, and it is scored all the same.
    if (
      !['EACCES', 'EPERM', 'EROFS', 'ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '')
    )
      throw error;
  }
}

/** A digest of the database's own bytes, of every input and of the engine. */
function cacheDigest(database: Buffer, scan: Scan): string {
  const hash = createHash('sha256').update(database).update(scan.editions.join());
  for (const { path, sha256 } of scan.files.values()) hash.update(`${path}\0${sha256}`);
  for (const path of engineFiles()) hash.update(readFileSync(path));
  return hash.digest('hex');
}

/**
 * All of the code, so that no list of folders can miss a scorer. A version number would not do, since an install
 * from git changes without one.
 */
function engineFiles(): string[] {
  const folder = fileURLToPath(new URL('../..', import.meta.url));
  const code = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (file) => /\.([jt]s|sql)$/.test(file) && !/^(vendor|assets)\b/.test(file),
  );
  return [...code.sort().map((file) => join(folder, file)), join(PACKAGE_ROOT, 'data/schema.sql')];
}
