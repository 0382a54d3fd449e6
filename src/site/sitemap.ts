import { escapeText } from 'entities/escape';
import type { Day } from '../base/day.ts';

export type TextFile = [address: string, text: string];

/** The protocol's limit for one file. */
const MOST_ADDRESSES = 50_000;

const NAMESPACE = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';
const PROLOGUE = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** `/sitemap.xml`, which becomes an index of further files when one is too small. */
export function sitemapFiles(url: string, addresses: readonly string[], asOf: Day): TextFile[] {
  const location = (address: string): string =>
    `<loc>${escapeText(url + address)}</loc><lastmod>${asOf}</lastmod>`;
  const list = (root: string, item: string, members: readonly string[]): string =>
    `${PROLOGUE}<${root} ${NAMESPACE}>\n${members.map((member) => `<${item}>${location(member)}</${item}>\n`).join('')}</${root}>\n`;
  if (addresses.length <= MOST_ADDRESSES) return [['/sitemap.xml', list('urlset', 'url', addresses)]];
  const parts = Array.from({ length: Math.ceil(addresses.length / MOST_ADDRESSES) }, (_, part): TextFile => [
    `/sitemap-${part + 1}.xml`,
    list('urlset', 'url', addresses.slice(part * MOST_ADDRESSES, (part + 1) * MOST_ADDRESSES)),
  ]);
  return [
    [
      '/sitemap.xml',
      list(
        'sitemapindex',
        'sitemap',
        parts.map(([address]) => address),
      ),
    ],
    ...parts,
  ];
}
