import * as pagefind from 'pagefind';
import { compareText } from '../base/collections.ts';

/** Pagefind's own widgets and other bundles, which the search page does not use. */
const UNUSED = /^pagefind-.*(ui|highlight)\.(js|css)$/;

export function isSearchable(address: string, content: unknown): content is string {
  return (
    address.endsWith('/') &&
    typeof content === 'string' &&
    content.includes('<main id="content" data-pagefind-body')
  );
}

/** The files of `/pagefind/`, from each searchable page's address and a way to get its HTML. */
export async function searchIndex(
  pages: ReadonlyMap<string, () => string>,
): Promise<Map<string, Uint8Array>> {
  try {
    const { index } = succeeded(await pagefind.createIndex({ forceLanguage: 'en' }));
    // The index's bytes depend on the order of its pages.
    for (const [url, read] of [...pages].sort(([a], [b]) => compareText(a, b)))
      succeeded(await index!.addHTMLFile({ url, content: read() }));
    const { files } = succeeded(await index!.getFiles());
    return new Map(
      files
        .filter(({ path }) => !UNUSED.test(path))
        .map(({ path, content }) => [`/pagefind/${path.replaceAll('\\', '/')}`, content]),
    );
  } finally {
    await pagefind.close();
  }
}

function succeeded<Response extends { errors: string[] }>(response: Response): Response {
  if (response.errors.length > 0)
    throw new Error(`The search index could not be made: ${response.errors.join(' ')}`);
  return response;
}
