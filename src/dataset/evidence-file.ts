import type { Day } from './day.ts';
import type { Entry, KeyPath } from './read/entry.ts';

/**
 * A file of a method's own evidence. The store cuts it by its date, a correction may withdraw it, and
 * once it is published the ledger refuses any change to it.
 */
export interface EvidenceFile {
  /** What a correction's `withdraws` calls it. Files that stand or fall together share one. */
  id: string;
  /** A noun with "_" for spaces. Changes give it as their cause: `new_<kind>`, "new <kind> of <date>". */
  kind: string;
  /** As the file spells it, which may be a former id. Null if it bears on all tools. */
  tool: string | null;
  date: Day;
  /** Its path, and where its date stands. */
  entry: Entry<unknown>;
  dateKeys: KeyPath;
  /** The hashes that it holds of other files, by path from the root. A correction may have these deleted. */
  vouchesFor: Record<string, string>;
}
