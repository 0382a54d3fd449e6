import { z } from 'zod';
import { jobRecordLabels } from '../../../core/ledger/records/record.ts';
import { jobSettings } from '../evidence/job-settings.ts';
import { labBoardSchema, type LabBoard } from '../scoring/published.ts';
import type { LabJob } from '../scoring/rules.ts';

export const dimensionLabelSchema = z.object({
  id: z.string(),
  name: z.string(),
  scored_by: z.enum(['tasks', 'anchor', 'rubric']),
  quantity: z.string().nullable().describe('What its anchor table reads.'),
});

export const labRecordSchema = labBoardSchema.extend({
  ...jobRecordLabels,
  requires: z.array(z.string()),
  dimensions: z.array(dimensionLabelSchema).describe('The heaviest first.'),
});

export type DimensionLabel = z.output<typeof dimensionLabelSchema>;

export type LabRecord = z.output<typeof labRecordSchema>;

export function dimensionLabels({ weights }: LabBoard, { methodology, job }: LabJob): DimensionLabel[] {
  const { scoredBy } = jobSettings(methodology, job);
  return Object.entries(weights)
    .sort(([, a], [, b]) => b - a)
    .map(([id]) => {
      const scale = scoredBy.get(id);
      const anchor = scale && 'anchor' in scale ? scale.anchor : null;
      const scored_by = anchor ? 'anchor' : scale ? 'rubric' : 'tasks';
      return { id, name: methodology.dimensions[id]!.name, scored_by, quantity: anchor?.of ?? null };
    });
}
