/** The living pages about the ledger. */
import { group } from 'd3-array';
import { counted, shellWord } from '../../../base/wording.ts';
import { EDITIONS } from '../../../core/dataset/edition-ids.ts';
import { redactionNotice, type Redaction } from '../../../core/dataset/redaction/redaction.ts';
import { address } from '../addresses.ts';
import { changeSections } from '../changes.ts';
import type { SiteContext, Route } from '../method-views.ts';
import type { PageOf } from '../shared-pages.ts';

const RECENT_EDITIONS = 20;
const MOST_RECORDS = 10;

export function ledgerRoutes(context: SiteContext, url: string, script: string): Route[] {
  const redactedPages = context.past.ledger.editions.flatMap(({ id, pages }) =>
    Object.entries(pages).flatMap(([name, sha256]): Route[] => {
      const redaction = context.redactions.get(`${EDITIONS}/${id}/${name}`);
      const here = address.edition(id) + name.replace(/index\.html$/, '');
      return redaction ? [[here, () => redactedPage(here, sha256, redaction)]] : [];
    }),
  );
  return [
    ['/changes/', () => changesPage(context)],
    ['/editions/', () => editionsPage(context, url, script)],
    ...redactedPages,
  ];
}

function redactedPage(here: string, sha256: string, redaction: Redaction): PageOf<'directory'> {
  const lede = redactionNotice(redaction, sha256);
  const link = { text: 'All corrections', href: '/changes/' };
  return {
    kind: 'directory',
    address: here,
    title: 'This page was redacted',
    description: lede,
    lede,
    sections: [{ title: 'See', entries: [{ link, note: null }] }],
  };
}

function changesPage({ past, catalogue }: SiteContext): PageOf<'changes'> {
  const { editions } = past.ledger;
  const corrections = catalogue.corrections.toReversed().map((correction) => past.noticeOf(correction));
  return {
    kind: 'changes',
    address: '/changes/',
    title: 'Changes',
    description: 'What changed in each edition, and why.',
    feed: address.feed,
    corrections,
    isPreview: corrections.some(({ isPreview }) => isPreview),
    editions: editions
      .slice(-RECENT_EDITIONS)
      .reverse()
      .map(({ id, changes }) => ({
        link: { text: `Edition ${id}`, href: address.edition(id) },
        sections: changeSections(changes, (key) => past.frozenIn(id, key), MOST_RECORDS),
      })),
  };
}

function editionsPage({ past: { ledger } }: SiteContext, url: string, script: string): PageOf<'editions'> {
  const lede =
    ledger.editions.length === 0
      ? 'Nothing has been published yet. The first edition will be listed here.'
      : 'An edition is one publication, frozen for good. Each holds the pages that changed, and the hash of the edition before it.';
  const sections = [...group(ledger.editions.toReversed(), ({ date }) => date.slice(0, 4))].map(
    ([title, editions]) => ({
      title,
      entries: editions.map(({ id, records }) => ({
        link: { text: id, href: address.edition(id) },
        note: counted(Object.keys(records).length, 'record'),
      })),
    }),
  );
  const newest = ledger.editions.at(-1);
  return {
    kind: 'editions',
    address: '/editions/',
    title: 'Editions',
    description: lede,
    lede,
    sections,
    command: `ledgerboard verify ${shellWord(`${url}/`)}`,
    newest: newest ? { id: newest.id, sha256: newest.sha256 } : null,
    script,
  };
}
