import { sum } from 'd3-array';
import { dollars } from '../../../../base/wording.ts';
import type { Api } from '../../../../core/dataset/schema/api.ts';
import type { Journal } from '../../../../services/llm/journal.ts';
import type { Model, Tokens } from '../../../../services/llm/model.ts';
import { trialsOf, type RunPlan, type Trial } from '../plan.ts';
import type { Effects } from '../run-job.ts';
import type { Budget } from './budget.ts';
import { questionOf } from './question.ts';

export interface GatherOptions {
  api: Api;
  model: () => Promise<Model>;
  journal: Journal<Trial>;
  budget: Budget;
  maxCost: number | undefined;
  /** If set, a prompt that the service cannot answer does not stop the others. */
  sealPartial: boolean | undefined;
}

/** Asks for every answer that the journal lacks. Returns why it stopped short, if it did. */
export async function gather(
  plan: RunPlan,
  gathering: GatherOptions,
  effects: Effects,
): Promise<string | undefined> {
  const { api, journal, budget, maxCost, sealPartial } = gathering;
  const stop = new AbortController();
  const signal = AbortSignal.any([effects.signal, stop.signal]);
  const underWay = new Map<Trial, Promise<void>>();
  let model: Model | undefined;
  let spent = 0;
  let skipped: string | undefined;

  const left = trialsOf(plan).filter((trial) => {
    const saved = journal.read(trial);
    if (!saved) return true;
    spent += budget.charge(trial.task, saved.reply);
    effects.onResult();
    return false;
  });
  // Each request under way is reckoned at the most that it can cost, so that the limit is never passed.
  const fits = (...next: Trial[]): boolean =>
    maxCost === undefined ||
    spent + sum([...next, ...underWay.keys()], ({ task }) => budget.range(task).most) <= maxCost + 1e-9;
  // Such a server may not hold reasoning to max_tokens, and only its first answer shows what a request costs.
  const atOnce = (): number =>
    maxCost !== undefined && spent === 0 && api.provider === 'openai-compatible' ? 1 : api.concurrency;
  const mayRepeat = (wasted: Tokens): boolean => {
    spent += budget.chargeWasted(wasted);
    return fits();
  };
  const ask = async (trial: Trial, model: Model): Promise<void> => {
    const reply = await model.ask(questionOf(plan.scan.root, trial.task), { signal, mayRepeat });
    if (reply.outcome === 'interrupted') {
      if (sealPartial && reply.isIsolated) skipped = reply.error;
      else stop.abort(reply.error);
      return;
    }
    journal.save(trial, { date: effects.date, reply });
    spent += budget.charge(trial.task, reply);
    effects.onResult();
  };

  for (const trial of left) {
    while (underWay.size >= atOnce() || (underWay.size > 0 && !fits(trial)))
      await Promise.race(underWay.values());
    if (signal.aborted) break;
    if (!fits(trial)) {
      return `${dollars(spent)} is spent, and the next request could cost ${dollars(budget.range(trial.task).most)}, which would pass --max-cost ${maxCost}.`;
    }
    model ??= await gathering.model();
    const asking = ask(trial, model).catch((error: Error) => stop.abort(error.message));
    underWay.set(
      trial,
      asking.finally(() => underWay.delete(trial)),
    );
  }
  await Promise.all(underWay.values());
  return stop.signal.aborted ? String(stop.signal.reason) : skipped;
}
