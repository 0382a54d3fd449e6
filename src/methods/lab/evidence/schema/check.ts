import { z } from 'zod';
import {
  between,
  choice,
  id,
  LARGEST,
  relativePath,
  taskId,
  text,
} from '../../../../core/dataset/schema/fields.ts';
import { filterSchema } from '../../../../core/dataset/schema/runner.ts';

const expected = z.union([
  z.string(),
  z.strictObject({ file: relativePath.describe('A UTF-8 file under lab/ that holds the text.') }),
]);

const regexSchema = z.strictObject({
  pattern: text,
  flags: z.string().regex(/^[imsu]*$/, { error: 'some of the letters i, m, s and u' }),
});

const bound = between(-LARGEST, LARGEST);

/** The ways to compute a check. A check names one, or none if it is computed elsewhere. */
const kinds = {
  exact: expected.describe('1 if the output is this text.'),
  contains: z
    .union([text.transform((phrase) => [phrase]), z.array(text).min(1)])
    .describe('The share of these phrases that the output holds.'),
  regex: z
    .union([text.transform((pattern) => ({ pattern, flags: '' })), regexSchema])
    .describe('1 if this regular expression matches somewhere in the output.'),
  word_accuracy: expected.describe('1 − the word error rate against this text, not below 0.'),
  character_accuracy: expected.describe('1 − the character error rate against this text, not below 0.'),
  json: z.literal(true).describe('1 if the output is valid JSON.'),
  json_schema: z
    .union([relativePath, z.record(z.string(), z.unknown())])
    .describe('1 if the output is JSON that fits this schema, or the one in this file under lab/.'),
  program: filterSchema.describe('A program that is given the output, and prints a number from 0 to 1.'),
  metric: z
    .strictObject({ of: taskId.describe('A metric, such as latency_ms.'), best: bound, worst: bound })
    .describe('1 at "best", 0 at "worst", and a straight line between them.'),
};

/** The long form of a check: the dimension that it feeds, and how `run` computes it. */
export const checkSchema = z.strictObject({
  dimension: id,
  description: text
    .optional()
    .describe('What it measures. If nothing computes the check: how a tester gets its value from 0 to 1.'),
  ...z.object(kinds).partial().shape,
  normalize: choice(['none', 'spacing', 'plain', 'standard'])
    .optional()
    .describe('Which differences between two texts do not count.'),
  through: filterSchema
    .optional()
    .describe('A program that turns the output into the text to check, such as a speech recogniser.'),
});

export type Check = z.output<typeof checkSchema>;
export type CheckKind = keyof typeof kinds;
export type Expected = z.output<typeof expected>;

const CHECK_KINDS = Object.keys(kinds) as CheckKind[];

export function kindsOf(check: Check): CheckKind[] {
  return CHECK_KINDS.filter((kind) => check[kind] !== undefined);
}

/** Whether a tester works the value out, and enters it on the sheet of a run by hand. */
export function isEntered(check: Check): boolean {
  return check.description !== undefined && kindsOf(check).length === 0;
}

/** The text that the output is compared with, for the kinds that have one. */
export function expectedOf(check: Check): Expected | undefined {
  return check.exact ?? check.word_accuracy ?? check.character_accuracy;
}

/** The files that hold its expected text or its schema. */
export function referenceFilesOf(check: Check): string[] {
  const expected = expectedOf(check);
  return [
    ...(typeof expected === 'object' ? [expected.file] : []),
    ...(typeof check.json_schema === 'string' ? [check.json_schema] : []),
  ];
}
