import { ofMethod } from '../../dataset/of-method.ts';
import { hashOfText } from '../../dataset/redaction.ts';
import { counted, ordinal } from '../../dataset/wording.ts';
import { toolRecord } from '../../ledger/records/tool.ts';
import { forDisplay } from '../../stats/round-once.ts';
import type { StoredTool } from '../../store/catalogue.ts';
import { readFacts, readPrices } from '../../store/claims.ts';
import { address } from '../addresses.ts';
import { whyView } from '../explain/why.ts';
import type { Directory, Page } from '../page.ts';
import { standingSections } from '../standing-sections.ts';
import { toolView, type ToolExtras } from '../tool.ts';
import { staleFrom, type Living, type Route } from './context.ts';
import { pastOfTool } from './tool-past.ts';
import { sourceWatchOf } from './source-watch.ts';

export function toolRoutes(living: Living): Route[] {
  const tools = [...living.catalogue.tools.values()];
  return [
    ['/tools/', () => indexPage(tools, living)],
    ...tools.map((tool): Route => [address.tool(tool.id), () => toolPage(tool, living)]),
    ...tools.flatMap((tool) =>
      tool.former_ids.map((former): Route => [address.tool(former), () => redirectPage(former, tool)]),
    ),
  ];
}

export function toolDirectory(title: string, tools: readonly StoredTool[], { catalogue }: Living): Directory {
  const noteOf = ({ id, status }: StoredTool): string => {
    if (status === 'discontinued') return 'discontinued';
    const boards = catalogue.boardsOf(id);
    const scored = boards.filter(({ standings }) =>
      standings.some(({ tool, score }) => tool === id && score !== null),
    );
    if (scored.length > 0) return `scored on ${counted(scored.length, 'job')}`;
    const isReported = ofMethod(boards, 'lab').some(({ reported }) =>
      reported.some(({ tool }) => tool === id),
    );
    return isReported ? 'reported figures only' : 'not yet tested';
  };
  return {
    title,
    entries: tools.map((tool) => ({
      link: { text: tool.name, href: address.tool(tool.id) },
      note: noteOf(tool),
    })),
  };
}

function indexPage(tools: StoredTool[], living: Living): Page {
  const { categories } = living.catalogue;
  const sections = [
    ...[...categories.values()].map(({ id, name }) =>
      toolDirectory(
        name,
        tools.filter((tool) => tool.categories.includes(id)),
        living,
      ),
    ),
    toolDirectory(
      'Other tools',
      tools.filter((tool) => !tool.categories.some((id) => categories.has(id))),
      living,
    ),
  ];
  const lede = `${counted(tools.length, 'tool')}, in no order of merit. A tool is ranked for one job at a time, never across jobs.`;
  return {
    kind: 'directory',
    address: '/tools/',
    title: 'Tools',
    description: lede,
    lede,
    sections: sections.filter(({ entries }) => entries.length > 0),
  };
}

function toolPage(tool: StoredTool, living: Living): Page {
  const { catalogue, affiliations, proseFor } = living;
  const record = toolRecord(tool, catalogue);
  const shown = forDisplay(record);
  return {
    kind: 'tool',
    address: address.tool(tool.id),
    title: tool.name,
    description: tool.description ?? `Scores, facts and test runs of ${tool.name}.`,
    crumbs: [{ text: 'Tools', href: '/tools/' }],
    searchAs: 'Tool',
    staleFrom: staleFrom(catalogue.boardsOf(tool.id), (standing) => standing.tool === tool.id),
    prose: proseFor('tool', tool.id),
    ...pastOfTool(record, living),
    tool: toolView(shown, address, extrasOf(tool, living)),
    sections: standingSections(shown, address, living),
    downloads: [{ text: 'JSON', href: address.toolData(tool.id) }],
    affiliateUrl: affiliations.find((affiliation) => affiliation.tool === tool.id)?.url ?? null,
  };
}

function extrasOf({ id }: StoredTool, living: Living): ToolExtras {
  const { catalogue, jobs } = living;
  const { store } = catalogue;
  const sources = [...readFacts(store, id), ...readPrices(store, id)];
  const quotes = new Map(
    sources.flatMap(({ quote }) => (quote === null ? [] : [[hashOfText(quote), quote] as const])),
  );
  const watchOf = sourceWatchOf(id, living);
  return {
    placeOn: (job) => {
      const ranks = jobs.get(job)!.standings.filter(({ rank }) => rank !== null);
      const rank = ranks.find(({ tool }) => tool === id)?.rank;
      if (!rank) return null;
      const isShared = ranks.filter((other) => other.rank === rank).length > 1;
      return `${isShared ? 'Tied ' : ''}${ordinal(rank)} of ${ranks.length}`;
    },
    whyOn: (job) => {
      const record = jobs.get(job);
      if (record?.method !== 'lab') return null;
      const standing = record.standings.find(({ tool }) => tool === id);
      return standing?.status === 'NOT_YET_TESTED'
        ? null
        : whyView(record, standing!, living.studyOf(record).workings);
    },
    sourceOf: (cited) => ({
      quote: quotes.get(cited.quote_sha256 ?? '') ?? null,
      snapshot: address.snapshot(cited.snapshot_sha256),
      watch: watchOf(cited),
    }),
  };
}

function redirectPage(former: string, { id, name }: StoredTool): Page {
  return {
    kind: 'redirect',
    address: address.tool(former),
    title: `Now ${name}`,
    description: 'This tool has a new address.',
    to: { text: name, href: address.tool(id) },
    relative: `../${id}/`,
  };
}
