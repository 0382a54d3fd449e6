import { z } from 'zod';
import { id, text } from './fields.ts';

export const frontMatterSchema = z.strictObject({
  title: text.optional().describe('The heading of a page of its own.'),
  description: text.optional(),
});

/** The components that prose may use, each with its attributes. */
export const PROSE_COMPONENTS = {
  Board: z.strictObject({ job: id }),
  Leader: z.strictObject({ job: id }),
  Score: z.strictObject({ job: id, tool: id }),
};
