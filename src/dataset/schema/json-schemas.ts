import { z } from 'zod';
import { canonicalJson } from '../digest.ts';
import type { FileKind } from '../method.ts';
import { EVIDENCE_FORMATS, METHODOLOGY_SCHEMAS } from '../methods.ts';
import { programsFileSchema } from './affiliate.ts';
import { configSchema } from './config.ts';
import { correctionSchema } from './correction.ts';
import { factsFileSchema } from './fact.ts';
import { reportSchema } from './reported.ts';
import { reviewSchema } from './review.ts';
import { manifestSchema, ratingSchema, resultSchema } from './run.ts';
import { tasksFileSchema } from './task.ts';
import { toolSchema } from './tool.ts';

export const FILE_KINDS: Record<string, FileKind> = {
  config: { schema: configSchema, yaml: 'ledgerboard.yaml' },
  methodology: { schema: z.union(Object.values(METHODOLOGY_SCHEMAS)), yaml: 'lab/methodologies/*.yaml' },
  tasks: { schema: tasksFileSchema, yaml: 'lab/benchmarks/**/*.yaml' },
  tool: { schema: toolSchema, yaml: 'data/tools/*.yaml' },
  facts: { schema: factsFileSchema, yaml: 'data/facts/*.yaml' },
  reported: { schema: reportSchema, yaml: 'data/reported/*.yaml' },
  affiliates: { schema: programsFileSchema, yaml: 'data/affiliate_programs.yaml' },
  correction: { schema: correctionSchema, yaml: 'data/corrections/*.yaml' },
  manifest: { schema: manifestSchema },
  result: { schema: resultSchema },
  rating: { schema: ratingSchema },
  review: { schema: reviewSchema },
  ...Object.fromEntries(
    Object.values(EVIDENCE_FORMATS).flatMap(({ fileKinds }) => Object.entries(fileKinds)),
  ),
};

/** Draft 7, which every editor's YAML plug-in understands. Fields are in order of name. */
export function jsonSchemaText(schema: z.ZodType): string {
  const json = z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    override: ({ jsonSchema }) => jsonSchema.required?.sort(),
  });
  return canonicalJson(json);
}
