import { z } from 'zod';
import { between, choice, day, LARGEST, text, wholeNumber } from '../../../../core/dataset/schema/fields.ts';

export const reviewSchema = z
  .strictObject({
    id: text,
    date: day,
    score: between(1, 10),
    use_case: text.nullable().default(null).describe('The id of the job that it is about.'),
    verified: z.boolean(),
    moderation_status: choice(['approved', 'pending', 'rejected', 'flagged', 'spam']),
    is_affiliated: z.boolean().describe("The reviewer has a tie to the tool's vendor."),
    flags: z
      .array(choice(['duplicate', 'burst']))
      .optional()
      .describe('Why the import flagged it.'),
    row: wholeNumber(1, LARGEST).optional().describe('Where a moderator finds it in the imported table.'),
    marks: z.array(text).optional().describe('Keyed digests, by which a later import knows a duplicate.'),
  })
  .describe('A line of data/reviews/<tool>.jsonl');

export type Review = z.output<typeof reviewSchema>;
