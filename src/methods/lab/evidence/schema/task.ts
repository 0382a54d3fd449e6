import { z } from 'zod';
import {
  choice,
  distinct,
  hash,
  id,
  relativePath,
  taskId,
  text,
} from '../../../../core/dataset/schema/fields.ts';
import { checkSchema, type Check } from './check.ts';

const criterionSchema = z.strictObject({
  dimension: id,
  description: text.optional().describe('What raters are asked to judge.'),
  scale: z
    .record(z.string(), text)
    .optional()
    .describe('Written anchors: what an output is like at some of the scores, such as 1, 4, 7 and 10.'),
});

const wantedSchema = z.strictObject({
  path: relativePath.describe('Where it will be, such as lab/assets/interview.wav.'),
  description: text.describe('How to make it.'),
});

/** `name: accuracy` is short for `name: {dimension: accuracy}`. */
const dimensionOnly = id.transform((dimension) => ({ dimension }));

export const taskSchema = z.strictObject({
  id: taskId,
  name: text.optional(),
  imported_as: text.optional().describe('What imported files call it, so that its name is free to change.'),
  jobs: distinct(id).describe('The jobs that it tests. An empty list retires it.'),
  prompt: text.describe('For a private prompt, the description that takes its place.'),
  private: z
    .strictObject({
      reason: text.describe('Why. Pages show it.'),
      prompt_sha256: hash
        .optional()
        .describe('Makes the prompt private too. It is in private/tasks/<id>.yaml.'),
    })
    .optional()
    .describe('Keeps its outputs in private/, and publishes only their hashes.'),
  inputs: distinct(relativePath)
    .default([])
    .describe('Files that the tool is given, such as lab/assets/page.png.'),
  wanted: z
    .array(wantedSchema)
    .optional()
    .describe('Recordings and photos that must still be made. Each is an input once its file exists.'),
  protocol: z.array(text).min(1).optional().describe('The steps that a tester follows, in a run by hand.'),
  checks: z
    .record(
      taskId,
      z.union([dimensionOnly, checkSchema]).transform((check): Check => check),
    )
    .default({})
    .describe('Measured values from 0 to 1: each name, and the dimension that it feeds.'),
  criteria: z
    .record(
      taskId,
      z.union([dimensionOnly, criterionSchema]).transform((criterion): Criterion => criterion),
    )
    .default({})
    .describe('What raters judge: each name, and the dimension that it feeds.'),
  retired: distinct(taskId)
    .default([])
    .describe('Checks and criteria that old runs hold, and that no longer count.'),
  expect: choice(['refusal']).optional().describe('Refusing is the right behaviour.'),
});

export const tasksFileSchema = z
  .strictObject({ tasks: z.array(taskSchema) })
  .describe('lab/benchmarks/*.yaml');

export type Task = z.output<typeof taskSchema>;
export type Criterion = z.output<typeof criterionSchema>;
export type Wanted = z.output<typeof wantedSchema>;

/** Whether raters judge its outputs. Where a refusal is expected, the outcome alone gives the score. */
export function isRated({ criteria, expect }: Task): boolean {
  return Object.keys(criteria).length > 0 && expect === undefined;
}
