/** Copies a site's editions into a folder, laid out as in a dataset, so that a clone's checks can read them. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../../base/problem.ts';
import { EDITION_ID, EDITIONS } from '../../core/dataset/edition-ids.ts';
import type { Ledger } from '../../core/ledger/chain.ts';
import { filesOf } from '../../core/ledger/edition.ts';
import type { SiteClient } from '../../services/http/site-client.ts';
import { address } from '../../ui/views/addresses.ts';

/** The page that lists editions is all the index that a site has, in every release. The chain shows if it leaves one out. */
export async function mirrorManifests(site: SiteClient, root: string): Promise<void> {
  const index = await site.get('/editions/');
  if (index === null) {
    throw new UserError(
      `${site.base} has no page "editions/", which every Ledgerboard site has. Give the address of the site's home page.`,
    );
  }
  const linked = [...index.toString().matchAll(/\/editions\/([\d-]{10,20})\//g)].map(([, id]) => id!);
  const ids = [...new Set(linked)].filter((id) => EDITION_ID.test(id));
  await site.each(ids, (id) => copy(site, root, id, 'edition.json'));
}

/** `redacted` are paths from a dataset's root. */
export function mirrorFrozenFiles(
  site: SiteClient,
  { root, editions }: Ledger,
  redacted: ReadonlySet<string>,
): Promise<void> {
  const files = editions
    .flatMap((edition) => [...filesOf(edition).keys()].map((name) => ({ id: edition.id, name })))
    .filter(({ id, name }) => !redacted.has(`${EDITIONS}/${id}/${name}`));
  return site.each(files, ({ id, name }) => copy(site, root, id, name));
}

/** The schema of an edition has made sure that `name` stays inside its folder. */
async function copy(site: SiteClient, root: string, id: string, name: string): Promise<void> {
  const path = join(root, EDITIONS, id, name);
  const bytes = await site.get(address.edition(id) + name.replace(/(?<=^|\/)index\.html$/, ''));
  mkdirSync(dirname(path), { recursive: true });
  if (bytes) writeFileSync(path, bytes);
}
