import { z } from 'zod';
import { amount } from '../../../../core/dataset/schema/fields.ts';

const byName = <Value extends z.ZodType>(value: Value): z.ZodOptional<z.ZodRecord<z.ZodString, Value>> =>
  z.record(z.string(), value).optional();

const fields = z.record(z.string(), z.unknown());

const passed = z.union([z.string(), fields]).nullish();

export const resultsSchema = z.object({
  results: z.record(z.string(), fields),
  group_subtasks: byName(z.array(z.string())),
  configs: byName(
    z.object({
      metric_list: z.array(fields).nullish(),
      dataset_name: z.unknown().optional(),
      dataset_kwargs: fields.nullish(),
      generation_kwargs: fields.nullish(),
      num_fewshot: z.unknown().optional(),
      // Some early tasks have a list here.
      metadata: fields.nullish().catch(null),
    }),
  ),
  'n-shot': fields.optional(),
  higher_is_better: byName(fields.nullable()),
  'n-samples': byName(z.object({ effective: amount })),
  model_name: z.string().nullish(),
  config: z
    .object({
      model: z.unknown().optional(),
      model_args: passed,
      gen_kwargs: passed,
      model_revision: z.unknown().optional(),
    })
    .nullish(),
  chat_template_sha: z.string().nullish(),
  system_instruction_sha: z.string().nullish(),
  fewshot_as_multiturn: z.boolean().nullish(),
  date: z.union([z.number(), z.string()]).nullish(),
});

export type Summary = z.output<typeof resultsSchema>;
