/** A suite as its author writes it, and as git holds it: with hashes in place of what is private. */
import { z } from 'zod';
import {
  between,
  choice,
  day,
  distinct,
  hash,
  id,
  relativePath,
  text,
  wholeNumber,
} from '../../../core/dataset/schema/fields.ts';

export const renderSchema = z.strictObject({
  screenshot_width: wholeNumber(320, 3840).default(1920),
  screenshot_height: wholeNumber(240, 2160).default(1080),
  sandbox_timeout_seconds: between(1, 600).default(30).describe('A page that is silent so long has hung.'),
  recording_duration_seconds: between(0, 120).default(15).describe('With 0, nothing is recorded.'),
});

const settingsSchema = renderSchema.extend({
  max_continuations: wholeNumber(0, 20)
    .default(2)
    .describe('How often an answer that was cut off may go on.'),
  max_html_size_bytes: wholeNumber(1, 64 * 2 ** 20).default(5 * 2 ** 20),
  max_tokens: wholeNumber(1, 10_000_000).default(262_144),
  temperature: between(0, 2).nullable().default(null).describe("With null, the service's own."),
});

const selector = text.describe('A CSS selector, or text=WORDS, or role=button[name="Add"].');

const checkSchema = z.strictObject({
  steps: z
    .array(
      z.union(
        [
          z.strictObject({ click: selector }),
          z.strictObject({ fill: selector, with: z.string() }),
          z.strictObject({ press: text }),
        ],
        { error: 'one of {click: SELECTOR}, {fill: SELECTOR, with: "TEXT"} and {press: KEY}' },
      ),
    )
    .default([]),
  expect: selector.describe('What must be visible after the steps.'),
});

export const checksSchema = z.array(checkSchema);

export const TASK_KINDS = ['core', 'extra', 'wildcard', 'experiment'] as const;

const task = { id, name: text.describe('It is published.'), kind: choice(TASK_KINDS).default('core') };
const suite = { name: text, job: id, settings: settingsSchema.prefault({}) };

function taskList<Task extends z.ZodType<{ id: string; kind: string }>>(item: Task): z.ZodArray<Task> {
  return z
    .array(item)
    .refine((tasks) => new Set(tasks.map((one) => one.id)).size === tasks.length, {
      error: 'a list in which each task has an id of its own',
    })
    .refine((tasks) => tasks.some(({ kind }) => kind === 'core'), { error: 'a list with a core task' });
}

export const draftSchema = z
  .strictObject({
    id,
    ...suite,
    tasks: taskList(
      z.strictObject({
        ...task,
        prompt: text,
        assets: distinct(relativePath).default([]).describe('Files beside this one, given with the prompt.'),
        checks: checksSchema.default([]),
        release: z.boolean().default(false).describe('Publish the prompt and the checks.'),
      }),
    ),
  })
  .describe('A suite for `ledgerboard quality suite`. Keep it in private/.');

export const suiteSchema = z
  .strictObject({
    ...suite,
    date: day,
    tasks: taskList(
      z.strictObject({
        ...task,
        prompt_sha256: hash,
        checks_sha256: hash.nullable().default(null),
        assets: z.record(relativePath, hash).default({}),
        released: z.strictObject({ prompt: text, checks: checksSchema }).optional(),
      }),
    ),
  })
  .describe('data/quality/suites/<id>.json');

export type Suite = z.output<typeof suiteSchema>;
export type SuiteTask = Suite['tasks'][number];
export type TaskKind = SuiteTask['kind'];
export type Settings = Suite['settings'];
export type Render = z.output<typeof renderSchema>;
export type PageCheck = z.output<typeof checkSchema>;

export function renderOf(settings: Settings): Render {
  return renderSchema.strip().parse(settings);
}
