/** What stands at a retired address: a notice, in the format that the address promises. */
import { canonicalJson } from '../../../base/digest.ts';
import { chartFile, sourceLine } from '../../charts/file.ts';
import { address } from '../addresses.ts';
import type { Download } from '../downloads.ts';
import type { Route, SiteContext } from '../method-views.ts';
import { noticeBadge } from '../share/badge.ts';
import type { PageOf } from '../shared-pages.ts';
import type { Stamp } from '../stamp.ts';
import type { RetiredAddress } from './retired.ts';

export function retiredRoutes(retired: readonly RetiredAddress[], context: SiteContext): Route[] {
  return retired
    .filter((one) => one.address.endsWith('/'))
    .map((one) => [one.address, () => pageAt(one, context)]);
}

function pageAt(one: RetiredAddress, { jobs }: SiteContext): PageOf<'directory'> | PageOf<'embed'> {
  const { key, title, notice, lastCopy, isPreview } = one;
  const job = key.slice('jobs/'.length);
  const page = { address: one.address, title, description: notice, isUnlisted: true, isPreview };
  if (one.address === address.embed(job)) return { kind: 'embed', ...page, board: null, whole: lastCopy };
  const today =
    key.startsWith('jobs/') && jobs.has(job)
      ? { text: 'Today’s board', href: address.job(job) }
      : { text: 'Today’s boards', href: '/' };
  const links = [lastCopy, today, { text: 'What changed, and why', href: '/changes/' }];
  const entries = links.map((link) => ({ link, note: null }));
  return { kind: 'directory', ...page, lede: notice, sections: [{ title: 'See', entries }] };
}

/** All but feeds and social previews, which are made beside those of today. */
export function retiredFiles(retired: readonly RetiredAddress[], context: SiteContext): Download[] {
  return retired
    .filter((one) => /\.(svg|json|csv|txt)$/.test(one.address))
    .map((one) => [one.address, () => fileAt(one, context)]);
}

function fileAt(one: RetiredAddress, { catalogue: { config, asOf }, viewsOf }: SiteContext): string {
  const { title, notice, isPreview } = one;
  const source = sourceLine(config, asOf, isPreview);
  if (one.address.endsWith('.txt')) return `${notice}\n`;
  if (one.tool !== undefined) return noticeBadge(title, notice, source, one.address.split('/').length > 5);
  if (one.address.endsWith('.svg'))
    return chartFile({ width: 480, height: 0, markup: '' }, title, [notice, source]);

  // A program that reads a download finds the fields that it knows, with the date on which they held.
  const stamp: Stamp = { as_of: one.date, retired: true, notice, ...(isPreview && { preview: true }) };
  const record = one.read();
  if (record.kind === 'job' && one.address.endsWith('.csv')) return viewsOf(record.method).csv(record, stamp);
  return canonicalJson({
    ...(one.address.startsWith('/data/') && record),
    invented: record.invented,
    ...stamp,
  });
}
