import { z } from 'zod';
import { between, day, id, text, timeOfDay } from '../../../../core/dataset/schema/fields.ts';
import { setupSchema } from './setup.ts';
import { sourceSchema } from './source.ts';

const figureSchema = z.strictObject({
  tool: id,
  measure: text.describe('What the figure is of, such as "accuracy".'),
  value: between(0, 100),
  date: day,
  time: timeOfDay.optional().describe('In UTC. It decides between two figures of one day.'),
  note: text.optional(),
});

/** Totals without rows. They are shown, and never scored or ranked. */
export const reportSchema = z
  .strictObject({
    job: id,
    source: sourceSchema.omit({ total: true }),
    figures: z.array(figureSchema),
    setups: z
      .record(id, setupSchema)
      .optional()
      .describe('For a tool, the settings and arguments that the source states.'),
  })
  .describe('data/reported/*.yaml');

export type Report = z.output<typeof reportSchema>;
export type ReportedFigure = z.output<typeof figureSchema>;
