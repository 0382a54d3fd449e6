/** What a board of the quality method publishes. What does not exist is null. */
import { z } from 'zod';
import { rankingShape, weightedBoardSchema } from '../../../core/board/board.ts';
import { reasonFields } from '../../../core/board/codes.ts';
import { addedIn, CODES_SINCE, worded } from '../../../core/board/field-marks.ts';
import { pointsOutOf } from '../../../core/board/measure.ts';
import { standingBaseSchema } from '../../../core/board/standing.ts';
import { unroundedField } from '../../../core/board/unrounded.ts';
import type { ToolStandingOf } from '../../../core/ledger/records/standard-format.ts';
import { byPart } from '../evidence/judgment.ts';
import { TASK_KINDS } from '../evidence/suite.ts';
import {
  FIRST_UNRANKED,
  groupName,
  judgeFrom,
  judgeName,
  judgeSchema,
  partNames,
  unrankedSchema,
  unrankedText,
  type GroupTerms,
} from './words.ts';

const figure = z.number().nullable();
const words = z.string().nullable();

const resourcesSchema = z.object({
  seconds: figure,
  tokens: figure.describe('Input and output.'),
  charged_usd: figure,
  subscription_use: figure,
  api_equivalent_usd: figure.describe('An estimate. Nobody paid it.'),
});

const pageSchema = z.object({
  task: z.string(),
  name: z.string(),
  kind: z.enum(TASK_KINDS),
  state: z.enum(['judged', 'no_html', 'unjudged', 'interrupted', 'not_run']),
  attempt: z.int().nullable().describe('The one that counts.'),
  sha256: words,
  score: figure,
  parts: z.object(byPart(() => z.number())).nullable(),
  fulfilment: figure.describe('Of the prompt, out of 10. It is in no score.'),
  ...unroundedField,
});

const resultSchema = z.object({
  run: z.string(),
  tool: z.string(),
  date: z.iso.date(),
  suite: z.string(),
  fingerprint: z.string(),
  revision: words,
  suite_name: addedIn(CODES_SINCE, z.string().describe('Suites that differ only in name go by the first.')),
  judge: worded(
    words.describe('With its mode.'),
    ({ judged_by }: GroupTerms) => judged_by && judgeName(judged_by),
  ),
  judged_by: addedIn(
    CODES_SINCE,
    judgeSchema.nullable(),
    ({ judge }: { judge: string | null }) => judge && judgeFrom(judge),
  ),
  harness: words.describe('Null for direct generation.'),
  attempts: z.int(),
  repairs: words.describe('The run of which this holds repaired variants.'),
  model: words,
  hardware: words,
  parameters: words,
  active_parameters: words,
  quantisation: words,
  token_ceiling: figure,
  subscription_unit: words,
  official_score: figure,
  run_average: figure,
  scored: z.int().describe('Core and extra tasks that have a score.'),
  of: z.int(),
  full_run: resourcesSchema,
  core_tests: resourcesSchema,
  pages: z.array(pageSchema),
  ...unroundedField,
});

export const qualityStandingSchema = standingBaseSchema.extend({
  dimensions: z
    .record(z.string(), z.object({ score: figure, measured: figure, judged: figure, documented: figure }))
    .nullable(),
  // Always null here. Programs that read the boards of several methods rely on them.
  community_score: figure,
  decision_score: figure,
  result: resultSchema.nullable(),
  superseded: z.int().describe("The tool's other runs in this group."),
  rests_on: addedIn(
    '0.2.0',
    z.array(z.string()).optional().describe("The ids of the tool's runs and judgments in this group."),
  ),
  ...reasonFields('unranked_because', 'unranked_codes', unrankedSchema, unrankedText, FIRST_UNRANKED),
});

const groupSchema = z.object({
  id: z.string(),
  name: worded(z.string(), ({ terms }: { terms: GroupTerms }) => groupName(terms)),
  terms: addedIn(
    CODES_SINCE,
    z.object({ suite_name: z.string(), harness: words, attempts: z.int(), judged_by: judgeSchema }),
  ),
});

/** Of a standing in a tool's record. */
export const groupNameSchema = worded(
  words,
  ({ result }: { result: GroupTerms | null }) => result && groupName(result),
);

const numbers = z.record(z.string(), figure);

const suiteSchema = z.object({
  id: z.string(),
  name: z.string(),
  date: z.iso.date(),
  fingerprint: z.string(),
  settings: numbers,
  tasks: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      kind: z.enum(TASK_KINDS),
      prompt_sha256: z.string(),
      checks_sha256: words,
      assets: z.record(z.string(), z.string()),
    }),
  ),
});

const revisionSchema = z.object({
  id: z.string(),
  judge: z.string(),
  mode: z.string(),
  rubric: z.string(),
  settings: z
    .object({ instructions_sha256: z.string(), temperature: figure, max_tokens: figure, render: numbers })
    .nullable()
    .describe('Null for a historical revision.'),
  calibration: z
    .object({
      date: z.iso.date(),
      pages: z.int(),
      separation: figure,
      spread: figure,
      passed: z.boolean(),
      ...unroundedField,
    })
    .nullable(),
});

const estimateSchema = z.object({
  group: z.string(),
  tool: z.string(),
  estimated_score: z.number().describe('≈. It is never ranked.'),
  difference: z.number().describe('From the others, on the core tasks that it has.'),
  filled: z.record(z.string(), z.number()),
  ...unroundedField,
});

const legacySchema = z.object({
  run: z.string(),
  tool: z.string(),
  date: z.iso.date(),
  rubric: z.string(),
  pages: z.array(
    z.object({ task: z.string(), attempt: z.int(), legacy_score: z.number(), ...unroundedField }),
  ),
});

export const qualityBoardSchema = weightedBoardSchema.extend({
  agreement: z.record(z.string(), figure),
  method: z.literal('quality'),
  dimension_names: worded(weightedBoardSchema.shape.dimension_names, partNames),
  groups: z.array(groupSchema).describe('The foremost first.'),
  ...rankingShape,
  standings: z.array(qualityStandingSchema),
  catalogue: z
    .array(
      resultSchema.extend({
        calibrated: addedIn(
          '0.2.0',
          z.boolean().describe('Whether its judge passed its newest calibration.'),
        ),
      }),
    )
    .describe('Every run. Its order is no ranking.'),
  estimates: z.array(estimateSchema),
  legacy: z.array(legacySchema),
  suites: z.array(suiteSchema).describe('The newest first.'),
  revisions: z.array(revisionSchema),
});

export type QualityBoard = z.output<typeof qualityBoardSchema>;
export type QualityStanding = z.output<typeof qualityStandingSchema>;
export type RunResult = z.output<typeof resultSchema>;
export type PageResult = z.output<typeof pageSchema>;
export type Resources = z.output<typeof resourcesSchema>;
export type RevisionSummary = z.output<typeof revisionSchema>;

export type QualityToolStanding = ToolStandingOf<QualityBoard, 'weights' | 'dimension_names'>;

/** What its scores are. */
export const POINTS = pointsOutOf(10);
