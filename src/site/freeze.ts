import type { EditionContent } from '../core/ledger/edition-content.ts';
import { loadTemplates, loadViews, type SiteMethod } from '../ui/method.ts';
import { pageRenderer } from '../ui/render/render.ts';
import { address } from '../ui/views/addresses.ts';
import { frozenFrame, frozenPages } from '../ui/views/frozen.ts';
import { stylesheet } from './assets.ts';
import { relativeFrom } from './links.ts';

/** An edition's pages and its own stylesheet. With relative links, no later template or base path can touch them. */
export async function freeze(
  content: EditionContent,
  methods: readonly SiteMethod[],
): Promise<Map<string, string>> {
  const top = address.edition(content.id);
  const css = stylesheet(content.config.accent);
  const frame = frozenFrame(content, top + css.name);
  const render = pageRenderer(frame, await loadTemplates(methods));
  const files = new Map([[css.name, css.content]]);
  for (const page of frozenPages(content, await loadViews(methods))) {
    files.set(`${page.address.slice(top.length)}index.html`, relativeFrom(await render(page), page.address));
  }
  return files;
}
