import { group } from 'd3-array';
import { listed } from '../../../base/wording.ts';
import { address } from '../addresses.ts';
import type { Living } from '../method-views.ts';
import type { Directory } from '../page.ts';
import type { PageOf } from '../shared-pages.ts';
import { ownPages } from './about.ts';
import { aliasesOf } from './discovery.ts';

/** Each is some pages' `searchAs`. */
const KINDS = ['Job', 'Tool', 'Category', 'Methodology', 'Page'];

export function searchPage(living: Living, script: string): PageOf<'search'> {
  return {
    kind: 'search',
    address: '/search/',
    title: 'Search',
    description: 'Search the jobs, tools and methodologies.',
    script,
    filters: [
      { name: 'kind', label: 'Kind of page', options: KINDS.map((kind) => ({ id: kind, name: kind })) },
      { name: 'category', label: 'Category', options: [...living.catalogue.categories.values()] },
    ],
    index: indexOf(living),
  };
}

/** Every name on one page, for a browser's own Find. */
function indexOf(living: Living): Directory[] {
  const { categories, tools } = living.catalogue;
  const jobs = [...group(living.jobs.values(), ({ category }) => category)].map(([id, members]) => ({
    title: `Jobs: ${categories.get(id)!.name}`,
    entries: members.map(({ job, name }) => ({ link: { text: name, href: address.job(job) }, note: null })),
  }));
  const named = [...tools.values()].map((tool) => {
    const aliases = aliasesOf(tool, living);
    const note = [tool.vendor, aliases.length > 0 && `formerly ${listed(aliases)}`]
      .filter(Boolean)
      .join(', ');
    return { link: { text: tool.name, href: address.tool(tool.id) }, note: note || null };
  });
  const pages = ownPages(living).map(({ link }) => ({ link, note: null }));
  return [...jobs, { title: 'Tools', entries: named }, { title: 'Pages', entries: pages }].filter(
    ({ entries }) => entries.length > 0,
  );
}
