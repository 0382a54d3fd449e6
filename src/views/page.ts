/** What a template is given. Everything in it is ready to print. */
import type { Day } from '../dataset/day.ts';
import type { Notice } from '../ledger/records/notices.ts';
import type { Link } from './addresses.ts';
import type { BoardView } from './board.ts';
import type { ChangeSection } from './changes.ts';
import type { Comparison } from './compare/comparison.ts';
import type { HeatMap } from './heat/heat-map.ts';
import type { HistoryView } from './history.ts';
import type { JobView } from './lab/job.ts';
import type { JobFeatures } from './lab/features.ts';
import type { Listing } from './listings.ts';
import type { MethodologyView } from './lab/methodology.ts';
import type { ProseView } from './prose.ts';
import type { QualityBodies } from './quality/views.ts';
import type { RadarBodies } from './radar/views.ts';
import type { TaskSection } from './runs/run-task.ts';
import type { RunPart } from './runs/run-tasks.ts';
import type { RunView } from './runs/run.ts';
import type { Size } from './share/badge.ts';
import type { StandingSectionView } from './standing-sections.ts';
import type { ToolView } from './tool.ts';

/** What every page of a site shares. */
export interface Frame {
  siteTitle: string;
  asOf: Day;
  invented: boolean;
  logo: string | null;
  repository: string | null;
  navigation: Link[];
  stylesheet: string;
  /** The owner's, after ours. Frozen pages go without it, since it may change. */
  ownStylesheet?: string | undefined;
  /** The script of `client/reader`. Frozen pages run none. */
  readerScript?: string;
  /** The address of the site's root on the web, without its last slash. A frozen page has none, as it may move. */
  url: string | null;
}

export interface Directory {
  title: string;
  entries: { link: Link; note: string | null }[];
}

export interface TaskSummary {
  id: string;
  name: string | null;
  prompt: string;
}

export interface Affiliate {
  tool: Link;
  url: string;
  terms: string | null;
}

export interface Bodies extends RadarBodies, QualityBodies {
  listing: { listing: Listing; lede: string | null; tools: Directory | null };
  job: {
    job: JobView;
    downloads: Link[];
    runs: Directory | null;
    tasks: TaskSummary[];
    moreTasks: number;
    features?: JobFeatures | null;
    history: HistoryView | null;
  };
  tool: {
    tool: ToolView;
    sections: StandingSectionView[];
    downloads: Link[];
    affiliateUrl: string | null;
    history: HistoryView | null;
  };
  compare: { comparison: Comparison };
  'heat-map': { map: HeatMap };
  run: { run: RunView; part: RunPart; tasks: TaskSection[] };
  methodology: { methodology: MethodologyView; downloads: Link[] };
  changes: { editions: { link: Link; sections: ChangeSection[] }[]; corrections: Notice[] };
  edition: { sections: ChangeSection[]; previous: { link: Link; sha256: string } | null; manifest: string };
  directory: { lede: string; sections: Directory[]; errata?: Notice[] };
  disclosure: { affiliates: Affiliate[]; accounts: Directory };
  search: {
    script: string;
    filters: { name: string; label: string; options: { id: string; name: string }[] }[];
    index: Directory[];
  };
  share: {
    script: string;
    citation: { text: string; bibtex: string; frozen: Link | null };
    embed: { href: string; html: string };
    preview: string;
    badges: {
      group: string | null;
      items: (Record<'name' | 'image' | 'alt' | 'markdown' | 'html', string> & { size: Size })[];
    }[];
  };
  embed: { board: BoardView | null; whole: Link };
  prose: object;
  redirect: { to: Link; relative: string };
}

/** Where a living page stands in the ledger. */
export interface Publication {
  /** Its frozen copy. */
  cite: string;
  lastChange: { edition: Link; text: string } | null;
}

/** What helps a living page to be found and passed on. */
export interface Discovery {
  /** The ids that search files it under. */
  categories?: string[];
  /** Other names that search finds it by. */
  aliases?: string[];
  preview?: string;
  share?: string;
  dataset?: object;
}

export interface PageBase {
  address: string;
  title: string;
  description: string;
  crumbs?: Link[];
  prose?: ProseView | undefined;
  /** The kind of page that search files it under. Without one it is not indexed. */
  searchAs?: string;
  discovery?: Discovery;
  /** It repeats another page, so search engines are asked to leave it out. */
  isUnlisted?: boolean;
  /** The first day on which a result shown here is past its window. */
  staleFrom?: Day | undefined;
  /** It shows something that no edition has published. */
  isPreview?: boolean;
  publication?: Publication | undefined;
  feed?: string | undefined;
  frozen?: { edition: string; today: Link };
}

export type PageOf<Kind extends keyof Bodies> = PageBase & { kind: Kind } & Bodies[Kind];
export type Page = { [Kind in keyof Bodies]: PageOf<Kind> }[keyof Bodies];

/** A page, but that a run's has yet to have its tasks read. */
export type Outline = Exclude<Page, PageOf<'run'>> | Omit<PageOf<'run'>, 'tasks'>;
