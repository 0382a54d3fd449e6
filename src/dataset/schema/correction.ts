import { z } from 'zod';
import { day, distinct, id, relativePath, text } from './fields.ts';

export const correctionSchema = z
  .strictObject({
    date: day,
    reason: text.describe('What was wrong. Pages print it.'),
    withdraws: distinct(id).default([]).describe('Runs, or other evidence, that no longer count.'),
    tools: distinct(id).default([]).describe('Tools whose facts or details were put right.'),
    jobs: distinct(id).default([]).describe('Jobs whose scores may move because their tasks were edited.'),
    engine: z
      .boolean()
      .default(false)
      .describe('Any score may move, because a new Ledgerboard computes it differently.'),
    erratum: id.optional().describe('A methodology version with a typo, as <id>-<version>.'),
    redacts: distinct(relativePath)
      .default([])
      .describe('Outputs, snapshots or frozen pages that were deleted, by their paths from the root.'),
  })
  .describe('data/corrections/*.yaml');

/** Its id is its file's name. */
export type Correction = z.output<typeof correctionSchema> & { id: string };
