import { z } from 'zod';
import {
  amount,
  between,
  choice,
  day,
  hash,
  id,
  text,
  wholeNumber,
} from '../../../core/dataset/schema/fields.ts';

export const MOST_ATTEMPTS = 20;

/** Which page of a run something is about. */
export const pageKey = { task: id, attempt: wholeNumber(1, MOST_ATTEMPTS).default(1) };

/** What one attempt used, continuations included. What is left out is unknown. */
export const usageSchema = z.strictObject({
  seconds: amount.optional(),
  input_tokens: amount.optional(),
  output_tokens: amount.optional(),
  charged_usd: amount.optional().describe('What an API charged.'),
  subscription_use: amount.optional().describe("Of a subscription's allowance, in subscription_unit."),
  api_equivalent_usd: amount.optional().describe('What the API would have charged. Nobody paid it.'),
});

const known = text.nullable().default(null);

/** What was tested, beyond the tool. What is not disclosed is null. */
export const configurationSchema = z.strictObject({
  model: known,
  hardware: known,
  parameters: known.describe('Such as 30B.'),
  active_parameters: known,
  quantisation: known,
  token_ceiling: amount
    .nullable()
    .default(null)
    .describe("The model's longest answer, if that is below the suite's."),
  subscription_unit: known.describe('Such as "premium requests".'),
});

const pageSchema = z
  .strictObject({
    ...pageKey,
    outcome: choice(['ok', 'no_html', 'interrupted']),
    sha256: hash.optional().describe('Of pages/<task>.<attempt>.html.'),
    error: text.optional().describe('Why the outcome is not ok.'),
    continuations: wholeNumber(0, 100).optional(),
    no_brief: z.boolean().optional().describe('An experiment that is no task of the suite.'),
    ...usageSchema.shape,
  })
  .refine(({ outcome, sha256 }) => (outcome === 'ok') === (sha256 !== undefined), {
    error: 'a page that has a "sha256" if its outcome is ok, and none otherwise',
  });

export const runSchema = z
  .strictObject({
    tool: id,
    date: day,
    suite: id,
    harness: known.describe('The agent harness that made the pages. Null for direct generation.'),
    attempts: wholeNumber(1, MOST_ATTEMPTS).default(1).describe('The best of so many counts.'),
    repairs: id.nullable().default(null).describe('The run whose pages these are repaired variants of.'),
    ...configurationSchema.shape,
    cost_basis: known,
    temperature: between(0, 2)
      .nullable()
      .optional()
      .describe("What was sent, which for some models is not the suite's. Null if none was."),
    pages: z.array(pageSchema).min(1),
  })
  .describe('data/quality/runs/<id>/manifest.json');

export type Run = z.output<typeof runSchema>;
export type RunPage = Run['pages'][number];
export type Usage = z.output<typeof usageSchema>;
export type Configuration = z.output<typeof configurationSchema>;
export type PageKey = Pick<RunPage, 'task' | 'attempt'>;

export function pageName({ task, attempt }: PageKey): string {
  return `${task}.${attempt}`;
}

export function isSamePage(a: PageKey, b: PageKey): boolean {
  return a.task === b.task && a.attempt === b.attempt;
}
