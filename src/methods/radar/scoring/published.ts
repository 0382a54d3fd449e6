/** What a board of the radar method publishes. What does not exist is null, and words are cited by hash. */
import { z } from 'zod';
import { weightedBoardSchema } from '../../../core/board/board.ts';
import { reasonFields } from '../../../core/board/codes.ts';
import { scoredBaseSchema, standingBaseSchema } from '../../../core/board/standing.ts';
import { unroundedField } from '../../../core/board/unrounded.ts';
import { freeText } from '../../../core/dataset/schema/fields.ts';
import type { ToolStandingOf } from '../../../core/ledger/records/standard-format.ts';
import { EVIDENCE_KINDS } from '../evidence/aces.ts';
import { SIGNAL_LEVELS, TIERS } from './assessment.ts';
import {
  FIRST_UNRANKED,
  FIRST_WARNINGS,
  unrankedSchema,
  unrankedText,
  warningSchema,
  warningText,
} from './reasons.ts';

const figure = z.number().nullable();
const words = z.string().nullable();
const date = z.iso.date();

const axisSchema = z.object({
  id: z.string(),
  score: figure.describe('Null is "Insufficient data".'),
  confidence: z.number().describe('Σ(weight × volume) ÷ Σ weight.'),
  sources: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      weight: z.number(),
      signals: z.int().describe('Those in the window.'),
      volume: z.number(),
      value: figure,
      share: figure.describe("Of the axis's score."),
      ...unroundedField,
    }),
  ),
  ...unroundedField,
});

const dimensionSchema = z.object({
  id: z.string(),
  drafted: z.int(),
  score: z.int().describe('From 1 to 20, after its limits.'),
  band: z.string(),
  limits: z
    .array(z.object({ kind: z.enum(['gate', 'cap']), id: z.string(), name: z.string(), limit: z.int() }))
    .describe('Those below the drafted score, the lowest first.'),
  rationale_sha256: z.string(),
});

const pieceSchema = z.object({
  dimension: z.string(),
  kind: z.enum(EVIDENCE_KINDS),
  date,
  source: freeText,
  url: words,
  snapshot_sha256: words,
  quote_sha256: words,
  note_sha256: words,
});

const conditionSchema = z.object({
  cap: z.string(),
  name: z.string(),
  limit: z.int(),
  dimensions: z.array(z.string()),
  from: date,
  until: date.nullable(),
  holds: z.boolean(),
  note_sha256: z.string(),
});

const evaluationSchema = z.object({
  id: z.string(),
  date,
  freshness: scoredBaseSchema.shape.freshness,
  volume: z.number().describe('As a source of the radar: by its grade, and 0 once it has expired.'),
  author: words,
  model: words.describe('The researcher that drafted it.'),
  reviewer: z.string(),
  approved_on: date,
  summary_sha256: z.string(),
  rating: z.number(),
  tier: z.enum(TIERS),
  signal_level: z.enum(SIGNAL_LEVELS),
  grade: z.object({
    letter: z.enum(['A', 'B', 'C', 'D']),
    points: z.number(),
    recency: z.number(),
    depth: z.number(),
    hands_on: z.number(),
    ...unroundedField,
  }),
  dimensions: z.array(dimensionSchema),
  evidence: z.array(pieceSchema),
  conditions: z.array(conditionSchema),
  ...unroundedField,
});

const approvalSchema = z.object({
  id: z.string(),
  sha256: z.string().describe('Of its file.'),
  revision: z.int(),
  date,
  approved_on: date,
  reviewer: z.string(),
  state: z.enum(['current', 'replaced', 'withdrawn', 'lacks_a_dimension']),
  rescored: z.array(z.object({ dimension: z.string(), from: figure, to: figure })),
  edited: z.array(z.string()).describe('The other parts that differ from the revision before.'),
});

export const radarStandingSchema = standingBaseSchema.extend({
  dimensions: z
    .record(z.string(), z.object({ score: figure, measured: figure, judged: figure, documented: figure }))
    .nullable(),
  // Always null here. Programs that read the boards of several methods rely on them.
  community_score: figure,
  decision_score: figure,
  ...reasonFields('unranked_because', 'unranked_codes', unrankedSchema, unrankedText, FIRST_UNRANKED),
  ages_on: date.nullable().describe('The first day on which time alone changes it.'),
  axes: z.array(axisSchema),
  evaluation: evaluationSchema.nullable(),
  approvals: z.array(approvalSchema).describe('The newest first.'),
});

export const radarBoardSchema = weightedBoardSchema.extend({
  agreement: z.record(z.string(), figure),
  method: z.literal('radar'),
  ...reasonFields('warnings', 'warning_codes', warningSchema, warningText, FIRST_WARNINGS),
  axis_confidence: z.number().describe('Below this, an axis has no score.'),
  standings: z.array(radarStandingSchema),
});

export type RadarBoard = z.output<typeof radarBoardSchema>;
export type RadarStanding = z.output<typeof radarStandingSchema>;
export type PublishedAxis = z.output<typeof axisSchema>;
export type PublishedEvaluation = z.output<typeof evaluationSchema>;
export type Approval = z.output<typeof approvalSchema>;

export type RadarToolStanding = ToolStandingOf<RadarBoard, 'weights' | 'dimension_names'>;
