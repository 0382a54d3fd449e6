import { sum } from 'd3-array';
import { counted, dollars, listed } from '../../../../base/wording.ts';
import { costBasis, costOf, unitsOf, type Tariff } from '../../../../core/dataset/cost.ts';
import type { Api } from '../../../../core/dataset/schema/api.ts';
import type { Reply, Tokens } from '../../../../services/llm/model.ts';
import { usageRange } from '../../../../services/llm/question.ts';
import type { Task } from '../../evidence/schema/task.ts';
import { trialsOf, type RunPlan } from '../plan.ts';
import { attemptOf } from './attempt.ts';
import { journalOf } from './journal.ts';
import { questionOf } from './question.ts';

/** What a run's requests may cost, before they are sent and after. Where the price is unknown, all is NaN. */
export class Budget {
  /** Why the cost is unknown, if it is. */
  readonly unknown: string | undefined;
  readonly #usage = new Map<Task, ReturnType<typeof usageRange>>();
  readonly #tariff: Tariff;
  readonly #api: Api;
  /** Some services, such as xAI, do not hold reasoning to max_tokens, so an answer can be longer. */
  #longestAnswer: number;

  constructor({ scan, tasks }: RunPlan, api: Api, tariff: Tariff) {
    for (const { value: task } of tasks) this.#usage.set(task, usageRange(questionOf(scan.root, task), api));
    const uncounted = unitsOf(tariff).filter((unit) => !(unit in usageRange({ messages: [] }, api).most));
    if (!tariff.known) this.unknown = tariff.reason;
    else if (uncounted.length > 0)
      this.unknown = `the price counts ${listed(uncounted)}, which this adapter does not`;
    this.#tariff = tariff;
    this.#api = api;
    this.#longestAnswer = api.max_tokens;
  }

  range(task: Task): Record<'least' | 'most', number> {
    const { least, most } = this.#usage.get(task)!;
    return {
      least: costOf(this.#tariff, least) ?? NaN,
      most: costOf(this.#tariff, { ...most, output_tokens: this.#longestAnswer }) ?? NaN,
    };
  }

  /** An answer that states no usage, or that never came, may have cost the most. An error costs nothing. */
  charge(task: Task, reply: Reply): number {
    if (reply.outcome !== 'answered' && reply.outcome !== 'timeout') return 0;
    if (reply.outcome === 'answered')
      this.#longestAnswer = Math.max(this.#longestAnswer, reply.outputTokens ?? 0);
    return costOf(this.#tariff, attemptOf(reply, task, this.#api).metrics) ?? this.range(task).most;
  }

  /** An answer that broke off is no result, but the tokens that it states may be billed. */
  chargeWasted({ inputTokens = 0, outputTokens = 0 }: Tokens): number {
    return costOf(this.#tariff, { input_tokens: inputTokens, output_tokens: outputTokens, requests: 1 }) ?? 0;
  }
}

/** For --dry-run, which needs no key, sends nothing and writes nothing. */
export function estimate(plan: RunPlan, api: Api, tariff: Tariff): string {
  const budget = new Budget(plan, api, tariff);
  const journal = journalOf(plan, api);
  const trials = trialsOf(plan);
  const left = trials.filter((trial) => !journal.read(trial));
  const [least, most] = (['least', 'most'] as const).map((end) =>
    dollars(sum(left, ({ task }) => budget.range(task)[end])),
  );
  const range =
    least === most
      ? least
      : `from ${least} to ${most}, which is with every answer at max_tokens (${api.max_tokens})`;
  return [
    `${counted(left.length, 'request')} to ${api.model} at ${api.url}.`,
    ...(left.length < trials.length
      ? [
          `${counted(trials.length - left.length, 'answer is', 'answers are')} saved from before, and will not be asked for again.`,
        ]
      : []),
    ...(budget.unknown
      ? [`The cost is unknown: ${budget.unknown}.`]
      : [`Estimated cost: ${range}.`, costBasis(tariff)]),
  ].join('\n');
}
