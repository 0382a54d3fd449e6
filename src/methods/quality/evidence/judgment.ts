import { z } from 'zod';
import { digestOf } from '../../../base/digest.ts';
import { apiSchema } from '../../../core/dataset/schema/api.ts';
import { between, choice, day, hash, id, text, wholeNumber } from '../../../core/dataset/schema/fields.ts';
import { pageKey } from './run.ts';
import { renderSchema } from './suite.ts';

export const PARTS = ['behaviour', 'visual', 'engineering', 'usability'] as const;
export type Part = (typeof PARTS)[number];

export function byPart<T>(value: (part: Part) => T): Record<Part, T> {
  return Object.fromEntries(PARTS.map((part) => [part, value(part)])) as Record<Part, T>;
}

const score = between(0, 10, ' (the scale is 0–10)');
const partsSchema = z.strictObject(byPart(() => score.nullable().default(null)));

/** All that can change what a judge says of a page. */
const revisionSchema = z.strictObject({
  judge: text,
  mode: choice(['heuristic', 'vision', 'text']),
  rubric: text,
  settings: z
    .strictObject({
      instructions_sha256: hash,
      temperature: between(0, 2).nullable(),
      max_tokens: wholeNumber(1, 10_000_000).nullable(),
      render: renderSchema,
    })
    .nullable()
    .default(null)
    .describe('Null for an older evaluation that did not record them.'),
});

export const judgmentSchema = z
  .strictObject({
    run: id,
    date: day,
    revision: revisionSchema,
    pages: z.array(
      partsSchema.extend({
        ...pageKey,
        observation: id.optional().describe('The observation that the judge was given.'),
        rationale: z.string().optional(),
        fulfilment: score.optional().describe('How far it does what the prompt asked. It is in no score.'),
      }),
    ),
  })
  .describe('data/quality/judgments/<id>.json');

export const legacySchema = z
  .strictObject({
    run: id,
    date: day,
    rubric: text.describe('The label that these scores keep.'),
    pages: z.array(z.strictObject({ ...pageKey, score })),
  })
  .describe('data/quality/legacy/<id>.json');

export const calibrationSchema = z
  .strictObject({
    date: day,
    revision: revisionSchema,
    pages: z
      .array(
        z.strictObject({ sha256: hash, repeats: z.array(partsSchema).min(2), without_scripts: partsSchema }),
      )
      .min(1),
  })
  .describe('data/quality/calibrations/<id>.json');

export const judgeSchema = z
  .strictObject({
    api: apiSchema,
    mode: choice(['vision', 'text']).default('vision').describe('With text, it is sent no picture.'),
    rubric: text.default('Quality v1'),
    instructions: text.optional().describe('Added to the built-in ones. Only their hash is published.'),
  })
  .describe('A model judge, for --judge.');

export type PartScores = z.output<typeof partsSchema>;
export type Revision = z.output<typeof revisionSchema>;
export type Judgment = z.output<typeof judgmentSchema>;
export type JudgedPage = Judgment['pages'][number];
export type Calibration = z.output<typeof calibrationSchema>;
export type JudgeFile = z.output<typeof judgeSchema>;

export function revisionId(revision: Revision): string {
  return digestOf(revision).slice(0, 12);
}
