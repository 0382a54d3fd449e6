import type { Day } from '../dataset/day.ts';
import type { Method } from '../dataset/methods.ts';
import type { JobRecordOf } from '../ledger/records/job.ts';
import type { MethodologyRecord } from '../ledger/records/methodology.ts';
import type { MethodStanding } from '../ledger/records/methods.ts';
import type { Scored } from '../ledger/scored.ts';
import type { BoardOf } from '../scoring/boards.ts';
import type { Link, Neighbours } from './addresses.ts';
import type { BoardView } from './board.ts';
import type { Published } from './evidence-files.ts';
import type { Step } from './explain/outline.ts';
import type { Living, Route } from './living/context.ts';
import type { Page, PageBase } from './page.ts';

/** A record's page before its method has given it a kind and a body. */
export type RecordPage = PageBase & { downloads: Link[] };

/** All that the site and the command line ask of a method. */
export interface MethodViews<M extends Method> {
  /** Who leads, and whether the lead is real, in a sentence or two. */
  answer: (record: JobRecordOf<M>) => string;
  /** Such as "5 tools, 10 tasks". */
  extent: (record: JobRecordOf<M>) => string;
  /** The ranking, or its first rows, for listings and prose. Null while there is none. */
  board: (record: JobRecordOf<M>, to: Neighbours, most?: number) => BoardView | null;
  csv: (record: JobRecordOf<M>, asOf: Day) => string;
  /** Its jobs' living pages, and any others of its own. */
  routes: (living: Living) => Route[];
  /** What those link to, other than pages. */
  files: (living: Living) => Published[];
  /** The job's frozen page, then any that stand below its address. */
  frozenJob: (record: JobRecordOf<M>, page: RecordPage, to: Neighbours) => Page[];
  methodology: (record: MethodologyRecord<M>, page: RecordPage) => Page;
  /** The working behind a tool's standings on a board that it is on. */
  explain: (scored: Scored, board: BoardOf<M>, tool: string) => Step[];
}

/** A standing's section of its tool's page. Only a living page has `living`, and through it the ranks. */
export type StandingSection<M extends Method, View> = (
  standing: Extract<MethodStanding, { method: M }>,
  to: Neighbours,
  living?: Living,
) => View;
