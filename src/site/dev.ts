/** Serves a dataset as it is on disk: scored again when a file changes, each page rendered when asked for. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { posix, relative, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { watch } from 'chokidar';
import { escapeText } from 'entities/escape';
import { lookup } from 'mrmime';
import { EDITIONS } from '../dataset/edition-ids.ts';
import { isInput } from '../dataset/read/scan.ts';
import { script } from './assets.ts';
import { isSearchable, searchIndex } from './search-index.ts';
import { serve, type Endpoint } from './server.ts';
import { openSite, type Content, type Site, type SiteOptions } from './site.ts';

/** An editor's save, or a new run, is several events in a row. */
const SETTLE_MS = 60;

export async function serveDev(
  options: SiteOptions,
  endpoint: Endpoint,
  log: (line: string) => void,
): Promise<string> {
  const first = await openSite(options);
  const { base, scan } = first;
  let state: Promise<Site | Error> = Promise.resolve(first);
  const browsers = new Set<ServerResponse>();

  const url = await serve(endpoint, base, async (request, response) => {
    const [address = '/'] = (request.url ?? '/').split('?');
    if (address === '/_assets/changes') {
      browsers.add(response.writeHead(200, { 'content-type': 'text/event-stream' }));
      response.on('close', () => browsers.delete(response)).flushHeaders();
      return;
    }
    const { status, type, content } = await answer(await state, unescape(address)).catch(failure);
    const reloader =
      type === 'text/html' ? `<script type="module" src="${base}_assets/reload.js"></script>` : '';
    response
      .writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' })
      .write(content);
    response.end(reloader);
  });

  const rescore = async (): Promise<void> => {
    state = openSite({ ...options, base }).catch((error: Error) => error);
    const result = await state;
    log(result instanceof Error ? result.message : `Scored again, as of ${result.scored.asOf}.`);
    for (const browser of browsers) browser.write('data: changed\n\n');
  };
  let timer: NodeJS.Timeout | undefined;
  const ignored = (path: string): boolean => {
    const inner = relative(scan.root, path).replaceAll(sep, '/');
    return (
      inner !== '' && inner !== 'data' && !isInput(inner) && ![inner, posix.dirname(inner)].includes(EDITIONS)
    );
  };
  const watcher = watch(scan.root, { ignored, ignoreInitial: true, followSymlinks: false });
  watcher.on('error', (error) => log(`Some changes may go unnoticed: ${(error as Error).message}`));
  watcher.on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(rescore, SETTLE_MS);
  });
  await once(watcher, 'ready');
  return url;
}

interface Answer {
  status: number;
  type: string;
  content: Content;
}

const indexes = new WeakMap<Site, Promise<Map<string, Uint8Array>>>();

async function answer(site: Site | Error, address: string): Promise<Answer> {
  const type = lookup(address) ?? 'application/octet-stream';
  if (address === '/_assets/reload.js') return { status: 200, type, content: script('reload').content };
  if (site instanceof Error) return failure(site);
  if (address.startsWith('/pagefind/')) {
    if (!indexes.has(site)) indexes.set(site, indexOf(site));
    const content = (await indexes.get(site))?.get(address);
    if (content) return { status: 200, type, content };
  }
  const page = site.resources.get(address.replace(/\/?(index\.html)?$/, '/'));
  const found = page ?? site.resources.get(address);
  const resource = found ?? site.resources.get('/404.html')!;
  const content = 'file' in resource ? await readFile(resource.file) : await resource.make();
  return { status: found ? 200 : 404, type: page || !found ? 'text/html' : type, content };
}

async function indexOf(site: Site): Promise<Map<string, Uint8Array>> {
  const pages = new Map<string, () => string>();
  for (const [address, resource] of site.resources) {
    const content = address.endsWith('/') && 'make' in resource ? await resource.make() : null;
    if (isSearchable(address, content)) pages.set(address, () => content);
  }
  return searchIndex(pages);
}

function failure({ message }: Error): Answer {
  return {
    status: 500,
    type: 'text/html',
    content: `<!doctype html><title>The dataset has problems</title><pre>${escapeText(message)}</pre>`,
  };
}
