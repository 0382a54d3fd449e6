/** What a board of the lab method publishes. What does not exist is null. */
import { z } from 'zod';
import { boardBaseSchema, rankingShape } from '../../../core/board/board.ts';
import { reasonFields } from '../../../core/board/codes.ts';
import { addedIn, CODES_SINCE } from '../../../core/board/field-marks.ts';
import { scoredBaseSchema } from '../../../core/board/standing.ts';
import { freeText } from '../../../core/dataset/schema/fields.ts';
import { sourceSchema } from '../evidence/schema/source.ts';
import { UNMET, UNRANKED, WARNINGS } from './first-wording.ts';
import {
  unmetSchema,
  unmetText,
  unrankedSchema,
  unrankedText,
  warningSchema,
  warningText,
} from './reasons.ts';
import { reportedSchema } from './reported.ts';

const figure = z.number().nullable();
const ids = z.array(z.string());

const dimensionSchema = z.object({ score: z.number(), measured: figure, judged: figure, documented: figure });

const costSchema = z.object({
  per_usable_output: z.number().describe('US dollars: per_attempt × min(max_attempts, scored ÷ usable).'),
  per_attempt: z.number(),
  scored: z.int(),
  usable: z.int().describe('Scored attempts that reach usable_score.'),
  usable_score: z.number(),
  max_attempts: z.number(),
  basis: z.array(z.string()).describe('How the runs priced an attempt, where they say.'),
});

export const scoredSchema = scoredBaseSchema.extend({
  dimensions: z.record(z.string(), dimensionSchema).describe('Only those that have a score.'),
  community_score: figure,
  decision_score: figure,
  shared_score: figure.describe("The score on the board's shared_dimensions alone."),
  quantities: z.record(z.string(), z.number()).describe('What the anchor tables read, before their "per".'),
  stated_total: z
    .object({
      stated: z.number(),
      from_rows: z.number(),
      disputed: z.boolean(),
      on_source_scale: addedIn(
        '0.2.0',
        z
          .object({ stated: z.number(), from_rows: z.number() })
          .optional()
          .describe('The same two as the source would write them, where it has a scale of its own.'),
      ),
    })
    .nullable()
    .describe("Where a source's own total disagrees with its rows. By more than a point, there is no rank."),
  word_errors: z
    .object({ rate: z.number(), errors: z.number(), words: z.number(), normalization: ids })
    .nullable()
    .describe('The word error rate, pooled over all recordings.'),
  cost: costSchema.nullable().describe('Null when it is unknown.'),
  missing_tasks: ids,
  // The conditions for high confidence that do not hold.
  ...reasonFields(
    'unmet',
    'unmet_codes',
    unmetSchema,
    (unmet, { coverage }: { coverage: number }) => unmetText(unmet, coverage),
    UNMET,
  ),
  ...reasonFields('unranked_because', 'unranked_codes', unrankedSchema, unrankedText, UNRANKED),
  stale_because: z.array(z.enum(['age', 'prompt', 'methodology'])),
  retest_because: z.array(freeText).describe('News since the test. It changes no number.'),
});

type Blank = Exclude<keyof z.output<typeof scoredSchema>, 'tool' | 'status' | 'confidence' | 'unrounded'>;

const blankFields = Object.keys(
  scoredSchema.omit({ tool: true, status: true, confidence: true, unrounded: true }).shape,
) as Blank[];
const blanks = <T>(value: T): Record<Blank, T> =>
  Object.fromEntries(blankFields.map((field) => [field, value])) as Record<Blank, T>;

export const untestedSchema = z.object({
  tool: z.string(),
  status: z.literal('NOT_YET_TESTED'),
  confidence: z.literal('none'),
  ...blanks(z.null()),
  unmet_codes: addedIn(CODES_SINCE, z.null()),
  unranked_codes: addedIn(CODES_SINCE, z.null()),
  position: addedIn('0.2.0', z.null()),
});

export const selectionSchema = z.object({
  runs: ids.describe('The runs whose results count.'),
  sources: z.array(sourceSchema).describe('Where the imported ones came from.'),
  model: z.string().nullable(),
  plan: z.string().nullable(),
  tasks: z.int().describe('How many tasks they cover.'),
  prompts_sha256: z
    .string()
    .describe('Of the prompts that they were given. Scores on other prompts do not compare.'),
  interrupted: z.int().describe('Results that were cut short by the tester, and are ignored.'),
  superseded: z.int().describe('Results that other runs take the place of.'),
  incomplete: z
    .array(
      z.object({
        model: z.string().nullable(),
        plan: z.string().nullable(),
        date: z.iso.date(),
        tasks: z.int(),
      }),
    )
    .describe('Newer models or plans that have not yet run enough tasks to count.'),
  other_answers: ids
    .optional()
    .describe(
      "Tasks that were checked against another expected answer than today's, if any. They count as missing.",
    ),
  awaits: ids.describe('Required dimensions that have no score yet.'),
});

export const labBoardSchema = boardBaseSchema.extend({
  method: z.literal('lab'),
  ...reasonFields('warnings', 'warning_codes', warningSchema, warningText, WARNINGS),
  ...rankingShape,
  reported: z.array(reportedSchema).describe('Totals that others state, without rows to check them by.'),
  tasks: z.int(),
  weights: z.record(z.string(), z.number()).describe('Shares of 1.'),
  agreement: z.record(z.string(), figure).describe("Krippendorff's α for each criterion."),
  leaders: ids.describe('One tool only if it ranks first alone, and is ahead on the shared dimensions too.'),
  shared_dimensions: ids.nullable().describe('Null when all ranked tools have the same dimensions.'),

  standings: z.array(z.discriminatedUnion('status', [scoredSchema, untestedSchema])),
  evidence: z
    .record(z.string(), selectionSchema)
    .describe('For each tool with results, which of them count.'),
});

export type LabBoard = z.output<typeof labBoardSchema>;
export type ScoredStanding = z.output<typeof scoredSchema>;
export type UntestedStanding = z.output<typeof untestedSchema>;
export type SelectionSummary = z.output<typeof selectionSchema>;

export function untestedStanding(tool: string): UntestedStanding {
  return { tool, status: 'NOT_YET_TESTED', confidence: 'none', ...blanks(null) };
}

export type LabStanding = LabBoard['standings'][number];
