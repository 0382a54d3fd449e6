/** The ledger's part of a site: its files, copied byte for byte. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatasetError } from '../base/problem.ts';
import { EDITIONS } from '../core/dataset/edition-ids.ts';
import { filesOf } from '../core/ledger/edition.ts';
import { frozenFileProblems } from '../core/ledger/frozen-files.ts';
import { address } from '../ui/views/addresses.ts';
import type { SiteContext } from '../ui/views/method-views.ts';
import { moved } from './links.ts';
import type { Resource } from './resource.ts';

/** It throws if a frozen file is not as it was published. */
export function frozenResources({
  past: { ledger, published },
  redactions,
}: SiteContext): [string, Resource][] {
  const problems = [...frozenFileProblems(ledger, new Set(redactions.keys()))];
  if (problems.length > 0) throw new DatasetError(problems);

  const files = new Map(
    ledger.editions.flatMap((edition) =>
      ['edition.json', ...filesOf(edition).keys()]
        .map(
          (name) =>
            [
              address.edition(edition.id) + name.replace(/index\.html$/, ''),
              `${EDITIONS}/${edition.id}/${name}`,
            ] as const,
        )
        .filter(([, path]) => !redactions.has(path))
        .map(([here, path]) => [here, join(ledger.root, path)] as const),
    ),
  );
  // A published methodology version's own address shows its frozen page.
  const versions = [...published.records].flatMap(([key, { edition }]): [string, Resource][] => {
    const copy = address.frozen(edition, key);
    const file = key.startsWith('methodology/') ? files.get(copy) : undefined;
    return file ? [[`/${key}/`, { make: () => moved(readFileSync(file, 'utf8'), copy, `/${key}/`) }]] : [];
  });
  return [...[...files].map(([here, file]): [string, Resource] => [here, { file }]), ...versions];
}
