/** What a download says of itself, since it travels without the notices of its page. */
import { z } from 'zod';
import type { Day } from '../../base/day.ts';

export const stampFields = {
  as_of: z.iso.date().describe('The day that this file speaks for.'),
  preview: z.literal(true).optional().describe('It holds changes that no edition has published yet.'),
  retired: z
    .literal(true)
    .optional()
    .describe('The site no longer lists this. It is the last published copy.'),
  notice: z.string().optional().describe('Either of those, in words.'),
};

export type Stamp = z.output<z.ZodObject<typeof stampFields>>;

export const PREVIEW_NOTICE = 'This is a preview: it shows changes that no edition has published yet.';

export function stampOf(asOf: Day, isPreview: boolean): Stamp {
  return isPreview ? { as_of: asOf, preview: true, notice: PREVIEW_NOTICE } : { as_of: asOf };
}
