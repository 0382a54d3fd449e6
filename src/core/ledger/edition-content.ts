import type { Day } from '../../base/day.ts';
import type { Config } from '../dataset/schema/config.ts';
import type { Change } from './edition.ts';
import type { AnyRecord, RecordSchemas } from './records/record.ts';

/** What the pages of an edition are made from. */
export interface EditionContent {
  id: string;
  date: Day;
  config: Config;
  previous: { id: string; sha256: string } | null;
  schemas: RecordSchemas;
  records: Map<string, AnyRecord>;
  changes: Change[];
  /** The edition that holds a record's newest copy: this one, or an earlier one. */
  editionOf: (key: string) => string | undefined;
}

/** Gives each frozen page and the stylesheet, by path in the edition. */
export type Freeze = (content: EditionContent) => Promise<Map<string, string>>;
