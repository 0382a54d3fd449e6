import { z } from 'zod';
import { address, between, hash, LARGEST, text } from '../../../../core/dataset/schema/fields.ts';

const sourceFileSchema = z.strictObject({ name: text, sha256: hash });
const end = between(-LARGEST, LARGEST);

/** Where imported evidence came from. */
export const sourceSchema = z.strictObject({
  format: text.describe('The format that it was imported as.'),
  files: z.array(sourceFileSchema).min(1),
  credit: text.optional().describe('Who made the results.'),
  licence: text.optional(),
  url: address.optional(),
  day_of_import: z
    .boolean()
    .default(false)
    .describe('The source gives no date, so the date is that of the import.'),
  scale: z.tuple([end, end]).optional().describe('The values of the source that count as 0 and as 100.'),
  normalization: text.optional().describe('How transcripts were normalised before they were compared.'),
  total: between(0, 100).optional().describe("The source's own total for a run's results."),
});

export type Source = z.output<typeof sourceSchema>;
export type SourceFile = z.output<typeof sourceFileSchema>;

/** The prompt of an imported task whose source has none. Runs hold its hash, so it never changes. */
export const NO_PROMPT = 'The source does not give the prompt.';
