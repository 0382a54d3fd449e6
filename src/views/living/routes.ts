import type { Link } from '../addresses.ts';
import { viewsInUse } from '../methods.ts';
import { aboutRoutes, ownPages } from './about.ts';
import type { Living, Route } from './context.ts';
import { ledgerRoutes, retiredRoutes } from './ledger.ts';
import { listingRoutes } from './listings.ts';
import { methodologyRoutes } from './methodologies.ts';
import { runRoutes } from './runs.ts';
import { toolRoutes } from './tools.ts';

/** Of two routes with one address, the later holds. */
export function livingRoutes(living: Living, searchScript: string): Route[] {
  return [
    ...retiredRoutes(living),
    ...ledgerRoutes(living),
    ...listingRoutes(living),
    ...viewsInUse(living.catalogue.versions).flatMap(({ routes }) => routes(living)),
    ...toolRoutes(living),
    ...runRoutes(living),
    ...methodologyRoutes(living),
    ...aboutRoutes(living, searchScript),
  ];
}

export function navigationOf(living: Living): Link[] {
  return [
    { text: 'Jobs', href: '/' },
    { text: 'Tools', href: '/tools/' },
    { text: 'Methodology', href: '/methodology/' },
    { text: 'Changes', href: '/changes/' },
    ...ownPages(living).flatMap(({ id, link }) => (id.includes('/') ? [] : [link])),
    { text: 'Search', href: '/search/' },
  ];
}
