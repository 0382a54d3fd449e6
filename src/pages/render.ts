/** The compiled templates' entry point. `scripts/compile-templates.ts` bundles it with every component. */
import mdxRenderer from '@astrojs/mdx/server.js';
import type { AstroGlobal, SSRResult } from 'astro';
import { renderToString } from 'astro/runtime/server/index.js';
import EmbedPage from '../layouts/EmbedPage.astro';
import type { Frame, Page } from '../views/page.ts';
import PageTemplate from './Page.astro';

/** A page's HTML. Its links start at the site's root. */
export async function renderPage(frame: Frame, page: Page): Promise<string> {
  const template = page.kind === 'embed' ? EmbedPage : PageTemplate;
  return (await renderToString(newRendering(), template, { frame, page }, {}, true)) as string;
}

/**
 * What Astro's runtime keeps for one page. Astro's container would make it too, but takes over a second to load,
 * and gives every component a request, cookies and routes. Here a template has `Astro.props` alone.
 */
function newRendering(): SSRResult {
  const rendering: Partial<SSRResult> = {
    createAstro: (_, props) => ({ props }) as AstroGlobal,
    renderers: [{ name: mdxRenderer.name, ssr: mdxRenderer }],
    compressHTML: true,
    clientDirectives: new Map(),
    componentMetadata: new Map(),
    links: new Set(),
    scripts: new Set(),
    styles: new Set(),
    _metadata: { extraHead: [], propagators: new Set() } as unknown as SSRResult['_metadata'],
  };
  return rendering as SSRResult;
}
