/** How a tool's record holds its standings under the methods other than the lab's. */
import { z } from 'zod';
import { compareText } from '../../dataset/order.ts';
import type { AnyBoard } from '../../scoring/boards.ts';
import { qualityStandingSchema } from '../../scoring/quality/published.ts';
import { radarStandingSchema } from '../../scoring/radar/published.ts';
import { methodBoardSchema } from '../../scoring/standing.ts';
import type { Catalogue } from './catalogue.ts';
import { methodologyLabelSchema } from './job.ts';

export const STANDING_SCHEMAS = { radar: radarStandingSchema, quality: qualityStandingSchema };

export const jobLabels = {
  job: z.string(),
  job_name: z.string(),
  methodology: z.string(),
  scored_under: methodologyLabelSchema,
};

/** These live in job records alone, so that one tool's move changes no rival's record. */
export const PLACING = { rank: true, rank_range: true, indistinguishable_from: true } as const;

const context = {
  ...jobLabels,
  ...methodBoardSchema.pick({ weights: true, dimension_names: true }).shape,
  group_name: z.string().nullable(),
};

export const methodStandingSchemas = [
  radarStandingSchema.omit(PLACING).extend({ ...context, method: z.literal('radar') }),
  qualityStandingSchema.omit(PLACING).extend({ ...context, method: z.literal('quality') }),
] as const;

const methodStandingSchema = z.discriminatedUnion('method', methodStandingSchemas);

export type MethodStanding = z.output<typeof methodStandingSchema>;

export function methodStandings(
  tool: string,
  board: Exclude<AnyBoard, { method: 'lab' }>,
  { jobs }: Catalogue,
): MethodStanding[] {
  const { job, name, method, methodology, weights, dimension_names, groups, standings } = board;
  const labels = { job, job_name: name, method, methodology, weights, dimension_names };
  // The board's order of groups depends on rivals, so it is not kept. Parsing drops the fields that the schema omits.
  return standings
    .filter((standing) => standing.tool === tool)
    .sort(
      (a, b) =>
        compareText(b.tested_on ?? '', a.tested_on ?? '') || compareText(a.group ?? '', b.group ?? ''),
    )
    .map((standing) =>
      methodStandingSchema.parse({
        ...standing,
        ...labels,
        scored_under: jobs.get(job)!.methodology,
        group_name: groups.find(({ id }) => id === standing.group)?.name ?? null,
      }),
    );
}
