import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { renderPage } from '../pages/render.ts';
import { writeCache } from '../store/cache.ts';
import { replaceable, replaceSite } from './out-folder.ts';
import { RenderThread } from './render-thread.ts';
import { isSearchable, searchIndex } from './search-index.ts';
import { openSite, type Resource, type Site, type SiteOptions } from './site.ts';

/** A smaller site is written before a second thread is up to speed. */
const FILES_FOR_A_THREAD = 1000;
/** Enough to keep that thread busy, and few enough to hold in memory. */
const FILES_AT_ONCE = 64;

/** Writes the whole site into `out`. If anything fails, the site that was there stays. */
export async function buildSite(options: SiteOptions, out: string): Promise<Site> {
  const target = replaceable(out, options.root);
  let thread: RenderThread | undefined;
  const site = await openSite(
    options,
    async (frame, page) => (await thread?.render(frame, page)) ?? renderPage(frame, page),
  );
  await replaceSite(target, { base: site.base, as_of: options.asOf ?? null }, async (folder) => {
    const resources = [...site.resources];
    const isPreview = ([address]: [string, Resource]): boolean => address.endsWith('/preview.png');
    if (resources.length >= FILES_FOR_A_THREAD && availableParallelism() > 1) thread = new RenderThread();
    const searchable = await writeAll(
      folder,
      resources.filter((resource) => !isPreview(resource)),
    ).finally(() => thread?.stop());
    await measured('preview images', () => writeAll(folder, resources.filter(isPreview)));
    await measured('search index', async () => {
      for (const [address, content] of await searchIndex(searchable))
        writeFileSync(pathIn(folder, address), content);
    });
  });
  writeCache(site.scan, site.scored.whole);
  return site;
}

/** Gives the pages that search covers. If one file fails, it throws only once no other is being written. */
async function writeAll(folder: string, resources: [string, Resource][]): Promise<Map<string, () => string>> {
  const searchable = new Map<string, () => string>();
  const errors: unknown[] = [];
  const queue = resources.values();
  const writeInTurn = async (): Promise<void> => {
    for (const [address, resource] of queue) {
      if (errors.length > 0) return;
      if ('file' in resource) copyFileSync(resource.file, pathIn(folder, address));
      else {
        const content = await resource.make();
        writeFileSync(pathIn(folder, address), content);
        if (isSearchable(address, content)) searchable.set(address, readerOf(pathIn(folder, address)));
      }
    }
  };
  await Promise.all(
    Array.from({ length: FILES_AT_ONCE }, () => writeInTurn().catch((error) => errors.push(error))),
  );
  if (errors.length > 0) throw errors[0];
  return searchable;
}

/** Pages are read back, since a large site's would not fit in memory. */
function readerOf(path: string): () => string {
  return () => readFileSync(path, 'utf8');
}

function pathIn(folder: string, address: string): string {
  const path = join(folder, address.endsWith('/') ? `${address}index.html` : address);
  mkdirSync(dirname(path), { recursive: true });
  return path;
}

/** `npm run bench` reports these parts apart. */
async function measured(name: string, work: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await work();
  performance.measure(name, { start });
}
