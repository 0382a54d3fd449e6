import type { AnyMethodology, MethodEvidence } from './methods.ts';
import type { Entry } from './read/entry.ts';
import type { Scan, ScannedFile } from './read/scan.ts';
import type { AffiliateProgram } from './schema/affiliate.ts';
import type { Config } from './schema/config.ts';
import type { Correction } from './schema/correction.ts';
import type { Citation, Fact } from './schema/fact.ts';
import type { MediaList } from './schema/media.ts';
import type { Report } from './schema/reported.ts';
import type { Review } from './schema/review.ts';
import type { Manifest, Rating, Result } from './schema/run.ts';
import type { Task } from './schema/task.ts';
import type { Tool } from './schema/tool.ts';
import type { WatchedPages } from './schema/watched-pages.ts';

/** A dataset's files, parsed. Lists are in the order of paths, then of lines. */
export interface Dataset extends MethodEvidence {
  scan: Scan;
  config: Entry<Config>;
  methodologies: Entry<AnyMethodology>[];
  tasks: Entry<Task>[];
  tools: ToolEntry[];
  runs: Run[];
  reports: Entry<Report>[];
  facts: ToolEntries<Fact>[];
  reviews: ToolEntries<Review>[];
  programs: Entry<AffiliateProgram>[];
  corrections: Entry<Correction>[];
  prose: Prose[];
  watched: Entry<WatchedPages> | undefined;
}

export interface ToolEntry extends Entry<Tool> {
  id: string;
}

/** A file that is named for a tool, by its present or a former id. */
export interface ToolEntries<T> {
  tool: string;
  path: string;
  entries: Entry<T>[];
}

export interface Run {
  id: string;
  folder: string;
  manifest: Entry<Manifest>;
  /** What is in the folder, by path from it. */
  files: Map<string, ScannedFile>;
  results: Entry<Result>[];
  /** False if a line could not be read, and may be the result that a rating refers to. */
  hasAllResults: boolean;
  ratings: Entry<Rating>[];
  /** Its files that are kept in the bucket, and so need not be on disk. */
  media?: Entry<MediaList> | undefined;
}

export interface Prose {
  path: string;
  /** The MDX without its front matter. */
  body: string;
  title?: string | undefined;
  description?: string | undefined;
  /** The attributes of each component that it uses. */
  uses: Entry<{ job: string; tool?: string }>[];
}

/** Every id that a tool has had, and its present one. */
export function presentToolIds(tools: readonly ToolEntry[]): Map<string, string> {
  return new Map(
    tools.flatMap((tool) => [...tool.value.former_ids, tool.id].map((id) => [id, tool.id] as const)),
  );
}

/** The files of a run that are kept in the bucket, by path from the dataset's root. */
export function storedPaths({ folder, media }: Run): string[] {
  return Object.keys(media?.value.files ?? {}).map((name) => `${folder}/${name}`);
}

/** Where each fact and each price was read. */
export function citationsIn({ facts, tools }: Pick<Dataset, 'facts' | 'tools'>): Citation[] {
  return [
    ...facts.flatMap(({ entries }) => entries.map(({ value }) => value)),
    ...tools.flatMap(({ value }) => value.prices),
  ];
}

/** What corrections redact. A file that may be absent is among these. */
export function redactedPaths({ corrections }: Pick<Dataset, 'corrections'>): Set<string> {
  return new Set(corrections.flatMap(({ value }) => value.redacts));
}
