import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../base/package-root.ts';
import type { Asset } from './assets.ts';

const FOLDER = join(PACKAGE_ROOT, 'lib/assets/reader');

/** Adds the script of living pages and the parts that it imports, which the bundler has hashed. Gives its address. */
export function addReaderScripts(add: (asset: Asset) => string): string {
  const addresses = readdirSync(FOLDER)
    .sort()
    .map((name) => add({ name, content: readFileSync(join(FOLDER, name), 'utf8') }));
  return addresses.find((address) => address.includes('/reader.'))!;
}
