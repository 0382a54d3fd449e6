/**
 * Templates and prose write every link from the site's root, and this is the one place that moves them.
 * The pattern cannot match text: Astro escapes each quotation mark that is not an attribute's own.
 */
const FROM_ROOT = /(?<= (?:href|src|action|poster)=")\/(?!\/)[^"]*/g;

function mapLinks(html: string, move: (address: string) => string): string {
  return html.replace(FROM_ROOT, move);
}

/** `base` starts and ends with a slash. */
export function underBase(html: string, base: string): string {
  return base === '/' ? html : mapLinks(html, (address) => base + address.slice(1));
}

/** Makes the links of the page at `here` relative to it. */
export function relativeFrom(html: string, here: string): string {
  return mapLinks(html, (address) => relativeAddress(here, address));
}

function relativeAddress(here: string, address: string): string {
  const folders = here.split('/').slice(1, -1);
  const names = address.split('/').slice(1);
  let shared = 0;
  while (shared < folders.length && shared < names.length - 1 && folders[shared] === names[shared]) shared++;
  return ('../'.repeat(folders.length - shared) || './') + names.slice(shared).join('/');
}
