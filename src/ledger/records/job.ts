import { z } from 'zod';
import { jobSettings } from '../../dataset/job-settings.ts';
import type { Method } from '../../dataset/methods.ts';
import type { AnyBoard, Board } from '../../scoring/boards.ts';
import { labBoardSchema } from '../../scoring/lab/published.ts';
import { qualityBoardSchema } from '../../scoring/quality/published.ts';
import { radarBoardSchema } from '../../scoring/radar/published.ts';
import type { JobInForce } from '../../scoring/versions.ts';
import type { Catalogue } from './catalogue.ts';
import { noticeSchema, noticesOnJob } from './notices.ts';

export const dimensionLabelSchema = z.object({
  id: z.string(),
  name: z.string(),
  scored_by: z.enum(['tasks', 'anchor', 'rubric']),
  quantity: z.string().nullable().describe('What its anchor table reads.'),
});

export const methodologyLabelSchema = z.object({ id: z.string(), version: z.string(), name: z.string() });

/** The names that a board's page needs. */
const labels = {
  kind: z.literal('job'),
  invented: z.boolean(),
  description: z.string().nullable(),
  limits: z.string().nullable().describe('What the test cannot show.'),
  category_name: z.string(),
  scored_under: methodologyLabelSchema,
  corrections: z.array(noticeSchema),
  tools: z.record(z.string(), z.object({ name: z.string(), vendor: z.string().nullable() })),
};

const labRecordSchema = labBoardSchema.extend({
  ...labels,
  requires: z.array(z.string()),
  dimensions: z.array(dimensionLabelSchema).describe('The heaviest first.'),
});

export const jobRecordSchema = z.discriminatedUnion('method', [
  labRecordSchema,
  radarBoardSchema.extend(labels),
  qualityBoardSchema.extend(labels),
]);

export type AnyJobRecord = z.output<typeof jobRecordSchema>;
export type JobRecordOf<M extends Method> = Extract<AnyJobRecord, { method: M }>;
export type JobRecord = JobRecordOf<'lab'>;
export type DimensionLabel = z.output<typeof dimensionLabelSchema>;

export function jobRecord(board: AnyBoard, catalogue: Catalogue): AnyJobRecord {
  const { jobs, labJobs, tools, config } = catalogue;
  const { job, methodology } = jobs.get(board.job)!;
  const shared = {
    kind: 'job' as const,
    invented: config.invented,
    description: job.description ?? null,
    limits: job.limits ?? null,
    category_name: methodology.categories[job.category]!.name,
    scored_under: { id: methodology.id, version: methodology.version, name: methodology.name },
    corrections: noticesOnJob(board, catalogue),
    tools: Object.fromEntries(
      board.standings.map(({ tool }) => {
        const { name, vendor } = tools.get(tool)!;
        return [tool, { name, vendor }];
      }),
    ),
  };
  if (board.method !== 'lab') return { ...board, ...shared };
  const inForce = labJobs.get(board.job)!;
  return { ...board, ...shared, requires: inForce.job.requires, dimensions: dimensionLabels(board, inForce) };
}

export function dimensionLabels({ weights }: Board, { methodology, job }: JobInForce): DimensionLabel[] {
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
