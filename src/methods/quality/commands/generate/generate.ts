/** Has a model behind an API make a page for each task of a suite. */
import { range, sum } from 'd3-array';
import pLimit from 'p-limit';
import { sortedUnique } from '../../../../base/collections.ts';
import { UsageError, UserError } from '../../../../base/problem.ts';
import { counted, dollars } from '../../../../base/wording.ts';
import { costBasis, costOf, tariffOf, type Tariff } from '../../../../core/dataset/cost.ts';
import { findTool } from '../../../../core/dataset/dataset.ts';
import type { Api } from '../../../../core/dataset/schema/api.ts';
import type { Question, Reply, Tokens } from '../../../../services/llm/model.ts';
import { partOf, usageRange } from '../../../../services/llm/question.ts';
import { configurationSchema, type Configuration, type Usage } from '../../evidence/run.ts';
import { saveRun, type MadePage } from '../add-run.ts';
import { findEvidence, type QualityContext } from '../context.ts';
import { cachedModel } from '../cached-model.ts';
import { assetsOf, promptOf } from '../suite.ts';
import { attemptPage, INSTRUCTION } from './attempt.ts';

export interface GenerateOptions {
  suite: string;
  attempts: number;
  billing: 'api' | 'subscription' | 'none';
  plan?: string | undefined;
  maxCost?: number | undefined;
  dryRun?: boolean | undefined;
  sealPartial?: boolean | undefined;
  configuration: Partial<Configuration>;
}

export async function generate(
  context: QualityContext,
  toolId: string,
  options: GenerateOptions,
): Promise<void> {
  const tool = findTool(context.dataset, toolId);
  if (tool.value.api?.output !== 'text')
    throw new UsageError(
      `${tool.path} has no "api" that answers in text. Add one, or use "ledgerboard quality bring-in".`,
    );
  const suite = findEvidence(context, 'suites', options.suite);
  const { settings } = suite;
  const max_tokens = Math.min(settings.max_tokens, options.configuration.token_ceiling ?? Infinity);
  const api: Api = { ...tool.value.api, max_tokens, temperature: settings.temperature ?? undefined };
  const plans = sortedUnique(tool.value.prices.map(({ plan }) => plan));
  const tariff = tariffOf(
    tool.value.prices,
    options.plan ?? (plans.length === 1 ? plans[0]! : null),
    context.date,
  );
  // Some services, such as xAI, do not hold reasoning to max_tokens, so an answer can be longer.
  let longestAnswer = max_tokens;
  const mostFor = (question: Question): number | undefined =>
    costOf(tariff, { ...usageRange(question, api).most, output_tokens: longestAnswer });

  const turns = suite.tasks.flatMap((task) => {
    const assets = [...assetsOf(context, task)].map(([name, bytes]) => partOf(name, bytes));
    const question: Question = {
      system: INSTRUCTION,
      messages: [{ role: 'user', parts: [promptOf(context, task), ...assets] }],
    };
    return range(1, options.attempts + 1).map((attempt) => ({ task: task.id, attempt, question }));
  });
  const isPriced = mostFor(turns[0]!.question) !== undefined;
  const unpriced = tariff.known ? 'the price counts something other than tokens and requests' : tariff.reason;
  if (options.dryRun) {
    const cost = isPriced
      ? `With every answer at ${max_tokens} tokens, that costs ${dollars(sum(turns, ({ question }) => mostFor(question)))} before continuations.`
      : `The cost is unknown: ${unpriced}.`;
    return context.print(
      `${counted(turns.length, 'request')} to ${api.model} at ${api.url}, each with up to ${counted(settings.max_continuations, 'continuation')}.\n${cost}`,
    );
  }
  if (options.maxCost !== undefined && !isPriced)
    throw new UserError(
      `--max-cost needs a price, but ${unpriced}. Add one under "prices" in ${tool.path}, or name a plan with --plan.`,
    );

  const model = await cachedModel(context, api);
  const models = new Set<string>();
  let committed = 0;
  let stopped: string | undefined;
  const costOfTokens = ({ inputTokens, outputTokens }: Tokens): number | undefined =>
    priced(tariff, { input_tokens: inputTokens, output_tokens: outputTokens });
  const mayRepeat = (wasted: Tokens): boolean => {
    committed += costOfTokens(wasted) ?? 0;
    return committed <= (options.maxCost ?? Infinity);
  };
  async function ask(question: Question, attempt: number): Promise<Reply> {
    const most = mostFor(question) ?? 0;
    if (committed + most > (options.maxCost ?? Infinity))
      stopped ??= 'The next request could pass --max-cost.';
    if (stopped) return { outcome: 'interrupted', error: stopped, milliseconds: 0, retries: 0 };
    // A pending request is counted at its highest possible cost, until its answer gives the real one.
    committed += most;
    const reply = await model.ask(question, `${tool.id} ${attempt}`, mayRepeat);
    if (reply.outcome === 'interrupted' && !(options.sealPartial && reply.isIsolated))
      stopped ??= reply.error;
    // An error costs nothing, but a request that timed out may have cost the most.
    if (reply.outcome !== 'answered' && reply.outcome !== 'timeout') committed -= most;
    if (reply.outcome !== 'answered') return reply;
    if (reply.model) models.add(reply.model);
    longestAnswer = Math.max(longestAnswer, reply.outputTokens ?? 0);
    committed += (costOfTokens(reply) ?? most) - most;
    return reply;
  }

  async function make({ question, ...key }: (typeof turns)[number]): Promise<MadePage> {
    const page = await attemptPage(question, settings, (asked) => ask(asked, key.attempt));
    context.remark(`${key.task}, attempt ${key.attempt}: ${page.error ?? 'finished'}`);
    return { ...key, ...page, ...billed(priced(tariff, page), options.billing) };
  }
  const limit = pLimit(api.concurrency);
  const made = await Promise.all(turns.map((turn) => limit(make, turn)));
  context.signal.throwIfAborted();
  const cutShort = made.filter(({ outcome }) => outcome === 'interrupted');
  if (cutShort.length > 0 && !options.sealPartial)
    throw new UserError(
      `${counted(cutShort.length, 'attempt was', 'attempts were')} interrupted. ${cutShort[0]!.error}\nNothing was added. The answers so far are saved, and the same command goes on from there. Add --seal-partial to add what there is.`,
    );
  // Keep the first sentence only. The rest is the service's message, which may quote the account or a private
  // prompt.
  for (const page of cutShort) page.error = `${page.error!.split(/[.:](?: |$)/)[0]}.`;

  const configuration = configurationSchema.parse({
    ...options.configuration,
    ...(model.sent.max_tokens !== max_tokens && { token_ceiling: model.sent.max_tokens }),
    model: sortedUnique(models).join(', ') || api.model,
  });
  const cost_basis = options.billing === 'none' ? 'No API charge.' : costBasis(tariff);
  await saveRun(
    context,
    {
      tool: tool.id,
      date: context.date,
      suite: suite.id,
      harness: null,
      attempts: options.attempts,
      repairs: null,
      cost_basis,
      temperature: model.sent.temperature ?? null,
      ...configuration,
    },
    made,
  );
  model.forget();
}

function priced(
  tariff: Tariff,
  {
    input_tokens,
    output_tokens,
    continuations = 0,
  }: Pick<MadePage, 'input_tokens' | 'output_tokens' | 'continuations'>,
): number | undefined {
  if (input_tokens === undefined || output_tokens === undefined) return undefined;
  return costOf(tariff, { input_tokens, output_tokens, requests: 1 + continuations });
}

/** The same price is a charge only where the API was really billed. */
function billed(usd: number | undefined, billing: GenerateOptions['billing']): Usage {
  if (billing === 'api') return { charged_usd: usd };
  return { api_equivalent_usd: usd, ...(billing === 'none' && { charged_usd: 0 }) };
}
