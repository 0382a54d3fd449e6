/** The pages of an edition. Each is made from a record alone, and links only to what will always be there. */
import type { EditionContent } from '../../core/ledger/edition-content.ts';
import { withShortCitations } from '../../core/ledger/records/free-text.ts';
import { keyOf, nameOf, type AnyRecord } from '../../core/ledger/records/record.ts';
import { forDisplay } from '../../stats/round-once.ts';
import { address, type Neighbours } from './addresses.ts';
import { changeSections } from './changes.ts';
import type { AllViews } from './method-views.ts';
import type { Frame, Page } from './page.ts';
import type { PageOf } from './shared-pages.ts';
import { toolHeading } from './tool.ts';

export function frozenFrame({ config, date }: EditionContent, stylesheet: string): Frame {
  return {
    siteTitle: config.title,
    asOf: date,
    invented: config.invented,
    logo: null,
    repository: null,
    navigation: [
      { text: 'Today’s boards', href: '/' },
      { text: 'Editions', href: '/editions/' },
    ],
    stylesheet,
    url: null,
  };
}

export function frozenPages(content: EditionContent, views: AllViews): Page[] {
  const { id, records, changes, previous, editionOf } = content;
  const copyOf = (key: string): string => address.frozen(editionOf(key)!, key);
  const to: Neighbours = {
    job: (job) => copyOf(keyOf.job(job)),
    tool: (tool) => copyOf(keyOf.tool(tool)),
    version: (version) => copyOf(keyOf.version(version)),
    run: () => null,
  };
  const summary: PageOf<'edition'> = {
    kind: 'edition',
    address: address.edition(id),
    title: `Edition ${id}`,
    description: `What changed on ${content.date}, and why.`,
    frozen: { edition: id, today: { text: 'See the latest changes', href: '/changes/' } },
    sections: changeSections(changes, (key) => (records.has(key) ? copyOf(key) : null)),
    previous: previous && {
      link: { text: previous.id, href: address.edition(previous.id) },
      sha256: previous.sha256,
    },
    manifest: `${address.edition(id)}edition.json`,
  };
  return [
    summary,
    ...[...records].flatMap(([key, record]) =>
      recordPages(id, key, withShortCitations(forDisplay(record), content.schemas), to, views),
    ),
  ];
}

function recordPages(
  edition: string,
  key: string,
  record: AnyRecord,
  to: Neighbours,
  views: AllViews,
): Page[] {
  const here = address.frozen(edition, key);
  const page = {
    address: here,
    downloads: [{ text: 'record.json', href: `${here}record.json` }],
    title: nameOf(record),
    description: `${nameOf(record)}, as published in the edition ${edition}.`,
    crumbs: [{ text: `Edition ${edition}`, href: address.edition(edition) }],
    frozen: { edition, today: { text: 'See today’s page', href: `/${key}/` } },
  };
  switch (record.kind) {
    case 'job':
      return views.get(record.method)!.frozenJob(record, page, to);
    case 'tool': {
      const sections = [...views.values()].flatMap(({ frozenTool }) => frozenTool(record, to));
      const tool: PageOf<'tool'> = {
        kind: 'tool',
        ...page,
        tool: toolHeading(record),
        sections,
        affiliateUrl: null,
        history: null,
      };
      return [tool];
    }
    case 'methodology': {
      const today = {
        text: 'See errata and the version in force',
        href: address.methodology(record.definition.id),
      };
      return [
        views.get(record.definition.method)!.methodology(record, { ...page, frozen: { edition, today } }),
      ];
    }
  }
}
