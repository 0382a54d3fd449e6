/** What a browser saw of a run's pages. What it did not get to see is null. */
import { z } from 'zod';
import { amount, choice, day, hash, id, relativePath, text } from '../../../core/dataset/schema/fields.ts';
import { pageKey } from './run.ts';
import { renderSchema } from './suite.ts';

const unknown = <Schema extends z.ZodType>(schema: Schema): z.ZodDefault<z.ZodNullable<Schema>> =>
  schema.nullable().default(null as never);

const fileSchema = z.strictObject({ file: relativePath, sha256: hash });

const layoutSchema = z.strictObject({
  blocks: amount.describe('Visible texts, controls and pictures.'),
  overlapping: amount.describe('Blocks that cover, or are covered by, another.'),
  cut_off: amount.describe('Blocks that reach past a side of the window.'),
  small_text: amount.describe('Blocks of text under 12 px.'),
  text_sizes: amount.describe('Different sizes of text.'),
  styled: z.boolean().describe("Whether it has any style but the browser's."),
});

const responseSchema = z.strictObject({
  tried: amount,
  responded: amount,
  unclear: amount.describe('Tries on a canvas that moves by itself, where nothing else changed.'),
});

export const seenSchema = z.strictObject({
  ending: choice(['observed', 'hung', 'crashed']),
  errors: unknown(z.array(z.string())).describe('Uncaught exceptions and console errors; the first 20.'),
  blocked: unknown(z.array(z.string())).describe('Addresses that it asked for in vain; the first 20.'),
  layout: unknown(layoutSchema),
  phone_layout: unknown(layoutSchema).describe('At 360 px.'),
  accessibility: unknown(
    z.array(
      z.strictObject({
        rule: text,
        impact: choice(['minor', 'moderate', 'serious', 'critical']),
        nodes: amount,
      }),
    ),
  ).describe('What axe-core finds against WCAG 2.2 AA.'),
  controls: unknown(z.strictObject({ found: amount, focusable: amount })),
  animates: unknown(z.boolean()),
  clicks: unknown(responseSchema),
  keys: unknown(responseSchema),
});

export const observationSchema = z
  .strictObject({
    run: id,
    date: day,
    browser: text,
    render: renderSchema,
    pages: z.array(
      seenSchema.extend({
        ...pageKey,
        screenshot: unknown(fileSchema),
        recording: unknown(fileSchema),
        checks: unknown(z.strictObject({ passed: amount, of: amount })).describe('They are in no score.'),
      }),
    ),
  })
  .describe('data/quality/observations/<id>/observation.json');

export type Observation = z.output<typeof observationSchema>;
export type ObservedPage = Observation['pages'][number];
export type Seen = z.output<typeof seenSchema>;
export type Layout = z.output<typeof layoutSchema>;
export type Responses = z.output<typeof responseSchema>;
