/** Parts of the site's other pages. They were escaped when they were built, and nothing in them runs. */

const pages = new Map<string, Document>();

export async function fetched(address: string | URL): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** A copy of the element that the address's fragment names. */
export async function partAt(address: string | URL): Promise<HTMLElement> {
  const { pathname, hash } = new URL(address);
  if (!pages.has(pathname))
    pages.set(pathname, new DOMParser().parseFromString(await (await fetched(pathname)).text(), 'text/html'));
  return document.importNode(pages.get(pathname)!.getElementById(hash.slice(1))!, true);
}
