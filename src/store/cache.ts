/** `data/tools.db`: the compiled store, kept for as long as its inputs and the engine stay the same. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PACKAGE_ROOT } from '../dataset/package-root.ts';
import type { Scan } from '../dataset/read/scan.ts';
import { replaceFile } from '../dataset/replace-file.ts';
import { storeFrom, type Store } from './store.ts';

export const CACHE_PATH = 'data/tools.db';

/** Says what the database was made from, and what its bytes were. Git ignores names that start this way. */
const DIGEST_PATH = 'data/.ledgerboard-cache.sha256';
const ENGINE_FOLDERS = ['stats', 'dataset', 'store', 'scoring'];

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
