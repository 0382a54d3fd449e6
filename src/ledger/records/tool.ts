import { z } from 'zod';
import { ofMethod } from '../../dataset/of-method.ts';
import { own } from '../../dataset/own.ts';
import { compiled } from '../../dataset/read/compiled.ts';
import { hashOfText } from '../../dataset/redaction.ts';
import { freeText } from '../../dataset/schema/free-text.ts';
import type { Methodology } from '../../dataset/schema/methodology.ts';
import { rubricLabel } from '../../dataset/wording.ts';
import type { Board } from '../../scoring/boards.ts';
import { scoredSchema, selectionSchema, untestedSchema } from '../../scoring/lab/published.ts';
import { factsInForce } from '../../scoring/lab/rubric.ts';
import { reportedSchema } from '../../scoring/reported.ts';
import type { StoredTool } from '../../store/catalogue.ts';
import { readEvents, readFacts, readPrices, type Source, type StoredFact } from '../../store/claims.ts';
import { readRunFiles } from '../../store/runs.ts';
import type { Catalogue } from './catalogue.ts';
import { dimensionLabels, dimensionLabelSchema } from './job.ts';
import { jobLabels, methodStandings, methodStandingSchemas, PLACING } from './methods.ts';
import { noticeSchema, noticesOnTool } from './notices.ts';

const optionalText = z.string().nullable();

const DEPENDS_ON_RIVALS = { ...PLACING, shared_score: true } as const;

const context = {
  method: z.literal('lab'),
  ...jobLabels,
  dimension_labels: z.array(dimensionLabelSchema),
  evidence: selectionSchema.nullable(),
  reported: z.array(reportedSchema),
};

const standingSchema = z.discriminatedUnion('status', [
  scoredSchema.omit(DEPENDS_ON_RIVALS).extend(context),
  untestedSchema.omit(DEPENDS_ON_RIVALS).extend(context),
]);

const citation = {
  url: z.string(),
  date: z.iso.date(),
  snapshot_sha256: z.string(),
  quote_sha256: optionalText.describe(
    'A record cannot be changed, so it holds no quote that might have to be removed.',
  ),
};

const factSchema = z.object({
  dimension: z.string(),
  dimension_name: z.string(),
  item: z.string(),
  item_label: z.string(),
  answer: z.string(),
  answer_label: z.string(),
  enterprise_only: z.boolean(),
  contradicted: freeText.nullable(),
  ...citation,
});

const runSchema = z.object({
  id: z.string(),
  date: z.iso.date(),
  model: optionalText,
  plan: optionalText,
  manifest_sha256: z.string().describe('The manifest holds the hash of every output.'),
  ratings: z.int(),
  ratings_sha256: z.array(z.string()).describe('Of the files that hold them.'),
  withdrawn: z.boolean(),
});

export const toolRecordSchema = z.object({
  kind: z.literal('tool'),
  invented: z.boolean(),
  id: z.string(),
  name: z.string(),
  vendor: optionalText,
  url: optionalText,
  description: optionalText,
  status: z.enum(['active', 'pivoted', 'discontinued']),
  first_round: z.boolean(),
  account: optionalText,
  former_ids: z.array(z.string()),
  former_names: z.array(z.string()),
  categories: z.array(z.object({ id: z.string(), name: z.string() })),
  standings: z
    .array(z.union([standingSchema, ...methodStandingSchemas]))
    .describe("Ranks and ties are in the jobs' records."),
  facts: z.array(factSchema).describe('The newest on each item.'),
  prices: z.array(
    z.object({ plan: z.string(), usd: z.number(), per: z.string(), promotion: z.boolean(), ...citation }),
  ),
  events: z.array(z.object({ date: z.iso.date(), kind: z.string(), note: freeText, url: optionalText })),
  corrections: z.array(noticeSchema),
  runs: z.array(runSchema).describe('The newest first.'),
});

export type ToolRecord = z.output<typeof toolRecordSchema>;
export type ToolStanding = z.output<typeof standingSchema>;
export type FactRecord = z.output<typeof factSchema>;
export type Cited = Pick<FactRecord, keyof typeof citation>;

export function toolRecord(tool: StoredTool, catalogue: Catalogue): ToolRecord {
  const { store, config, categories, versions } = catalogue;
  const boards = catalogue.boardsOf(tool.id);
  // A methodology that scores this tool has the first say on how its facts are worded.
  const wordings = ofMethod(
    [...boards.map(({ job }) => catalogue.jobs.get(job)!.methodology), ...versions.toReversed()],
    'lab',
  );
  return {
    kind: 'tool',
    invented: config.invented,
    ...tool,
    description: tool.description ?? null,
    account: tool.account ?? null,
    categories: tool.categories.flatMap((id) =>
      categories.has(id) ? [{ id, name: categories.get(id)!.name }] : [],
    ),
    standings: boards.flatMap((board): ToolRecord['standings'] =>
      board.method === 'lab'
        ? [standingOf(tool.id, board, catalogue)]
        : methodStandings(tool.id, board, catalogue),
    ),
    facts: factsInForce(readFacts(store, tool.id)).map((fact) => factRecord(fact, wordings)),
    prices: readPrices(store, tool.id).map((price) => ({
      plan: price.plan,
      usd: price.usd,
      per: price.per,
      promotion: price.promotion,
      ...cite(price),
    })),
    events: readEvents(store, tool.id),
    corrections: noticesOnTool(tool.id, catalogue),
    runs: catalogue
      .runsOf(tool.id)
      .toReversed()
      .map(({ id, date, model, plan, manifestHash, ratingCount, isWithdrawn }) => {
        const ratings = [...readRunFiles(store, id)].filter(([name]) => name.startsWith('ratings/'));
        return {
          id,
          date,
          model,
          plan,
          manifest_sha256: manifestHash,
          ratings: ratingCount,
          withdrawn: isWithdrawn,
          ratings_sha256: ratings.map(([, hash]) => hash),
        };
      }),
  };
}

function standingOf(tool: string, board: Board, { labJobs }: Catalogue): ToolStanding {
  const inForce = labJobs.get(board.job)!;
  // Parsing drops the fields that the schema omits.
  return compiled(standingSchema).parse({
    ...board.standings.find((standing) => standing.tool === tool),
    method: board.method,
    job: board.job,
    job_name: board.name,
    methodology: board.methodology,
    scored_under: inForce.methodology,
    dimension_labels: dimensionLabels(board, inForce),
    evidence: own(board.evidence, tool) ?? null,
    reported: board.reported.filter((figure) => figure.tool === tool),
  });
}

function factRecord(fact: StoredFact, wordings: readonly Methodology[]): FactRecord {
  const { dimension, item, answer, enterprise_only, contradicted } = fact;
  const defined = wordings
    .map(({ dimensions }) => own(dimensions, dimension))
    .find((found) => found !== undefined);
  return {
    dimension,
    dimension_name: defined?.name ?? dimension,
    item,
    item_label: rubricLabel(defined?.labels, item),
    answer,
    answer_label: rubricLabel(defined?.labels, item, answer),
    enterprise_only,
    contradicted,
    ...cite(fact),
  };
}

function cite({ url, date, sha256: snapshot_sha256, quote }: Source): Cited {
  return { url, date, snapshot_sha256, quote_sha256: quote === null ? null : hashOfText(quote) };
}
