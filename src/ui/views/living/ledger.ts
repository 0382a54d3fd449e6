/** The living pages about the ledger, and those that keep old addresses working. */
import { group } from 'd3-array';
import { counted } from '../../../base/wording.ts';
import { EDITIONS } from '../../../core/dataset/edition-ids.ts';
import { redactionNotice, type Redaction } from '../../../core/dataset/redaction/redaction.ts';
import { noticeOf } from '../../../core/ledger/records/notices.ts';
import { nameOf } from '../../../core/ledger/records/record.ts';
import { frozenRecord } from '../../../core/ledger/state.ts';
import { address, type Link } from '../addresses.ts';
import { changeSections } from '../changes.ts';
import type { SiteContext, Route } from '../method-views.ts';
import type { Page } from '../page.ts';
import type { PageOf } from '../shared-pages.ts';

const RECENT_EDITIONS = 20;
const MOST_RECORDS = 10;

export function ledgerRoutes(context: SiteContext): Route[] {
  const redactedPages = context.past.ledger.editions.flatMap(({ id, pages }) =>
    Object.entries(pages).flatMap(([name, sha256]): Route[] => {
      const redaction = context.redactions.get(`${EDITIONS}/${id}/${name}`);
      const here = address.edition(id) + name.replace(/index\.html$/, '');
      return redaction ? [[here, () => redactedPage(here, sha256, redaction)]] : [];
    }),
  );
  return [
    ['/changes/', () => changesPage(context)],
    ['/editions/', () => editionsPage(context)],
    ...redactedPages,
  ];
}

/** A page for every record that was ever published. The pages of today take the place of all but the retired. */
export function retiredRoutes({ past: { ledger } }: SiteContext): Route[] {
  const lastCopies = new Map(
    ledger.editions.flatMap(({ id, records }) =>
      Object.entries(records).flatMap(([key, digest]) => (digest ? [[key, { id, digest }] as const] : [])),
    ),
  );
  return [...lastCopies].map(([key, { id, digest }]) => [
    `/${key}/`,
    () => {
      const title = nameOf(frozenRecord(ledger, id, key, digest).read());
      const copy = { text: `Its last copy, in the edition ${id}`, href: address.frozen(id, key) };
      return noticePage(`/${key}/`, title, 'This is not listed on the date that the site speaks for.', copy);
    },
  ]);
}

function redactedPage(here: string, sha256: string, redaction: Redaction): Page {
  return noticePage(here, 'This page was redacted', redactionNotice(redaction, sha256), {
    text: 'All corrections',
    href: '/changes/',
  });
}

function noticePage(here: string, title: string, lede: string, link: Link): PageOf<'directory'> {
  return {
    kind: 'directory',
    address: here,
    title,
    description: lede,
    lede,
    sections: [{ title: 'See', entries: [{ link, note: null }] }],
  };
}

function changesPage({ past, catalogue }: SiteContext): PageOf<'changes'> {
  const { editions } = past.ledger;
  return {
    kind: 'changes',
    address: '/changes/',
    title: 'Changes',
    description: 'What changed in each edition, and why.',
    feed: address.feed,
    corrections: catalogue.corrections.toReversed().map(noticeOf),
    editions: editions
      .slice(-RECENT_EDITIONS)
      .reverse()
      .map(({ id, changes }) => ({
        link: { text: `Edition ${id}`, href: address.edition(id) },
        sections: changeSections(changes, (key) => past.frozenIn(id, key), MOST_RECORDS),
      })),
  };
}

function editionsPage({ past: { ledger } }: SiteContext): PageOf<'directory'> {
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
  return { kind: 'directory', address: '/editions/', title: 'Editions', description: lede, lede, sections };
}
