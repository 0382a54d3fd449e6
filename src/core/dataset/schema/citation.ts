import type { z } from 'zod';
import { address, day, hash, relativePath, text } from './fields.ts';

export const SNAPSHOTS = 'data/monitor/snapshots';

/** Where a claim was read. */
export const citation = {
  url: address.describe('The official page.'),
  date: day.describe('When the page was read.'),
  snapshot: relativePath.describe('Its text, as a path under data/monitor/snapshots/.'),
  sha256: hash.describe("The snapshot's hash."),
  quote: text.optional().describe('The words that say so. They must occur in the snapshot.'),
};

export type Citation = z.output<z.ZodObject<typeof citation>>;
