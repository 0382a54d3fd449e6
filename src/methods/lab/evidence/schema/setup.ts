import { z } from 'zod';
import { text } from '../../../../core/dataset/schema/fields.ts';

const digests = z
  .record(z.string(), text)
  .describe('A short hash of each value, since a value may be private.');

/** What lets a later import tell whether it brings the same tool and the same tasks. */
export const setupSchema = z.strictObject({
  model: text.describe('What the source calls the tool, whatever its settings.'),
  settings: digests,
  sets: z
    .record(z.string(), z.strictObject({ name: text, arguments: digests, settings: digests }))
    .describe("Each set of tasks, under the label that starts its tasks' imported_as."),
});

export type RecordedSetup = z.output<typeof setupSchema>;
export type Digests = z.output<typeof digests>;
