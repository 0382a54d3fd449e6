import { group, min } from 'd3-array';
import { DatasetError, shown, UserError } from '../../../../base/problem.ts';
import { counted } from '../../../../base/wording.ts';
import { problemAt } from '../../../../core/dataset/read/entry.ts';
import type { Api } from '../../../../core/dataset/schema/api.ts';
import type { Saved } from '../../../../services/llm/journal.ts';
import type { Model } from '../../../../services/llm/model.ts';
import { usageRange } from '../../../../services/llm/question.ts';
import { anonymous } from '../anonymous.ts';
import { prepareCheckers } from '../checks/checker.ts';
import { tariffFor, trialsOf, type RunPlan } from '../plan.ts';
import { withWorkspace } from '../programs/workspace.ts';
import { Recorder, type SealedRun } from '../recorder.ts';
import type { Effects } from '../run-job.ts';
import { attemptOf } from './attempt.ts';
import { Budget } from './budget.ts';
import { gather } from './gather.ts';
import { journalOf } from './journal.ts';

export interface ApiOptions {
  maxCost?: number | undefined;
  /** Seals a run that stops short, with `interrupted` for what it lacks. */
  sealPartial?: boolean | undefined;
}

/** Measures a model behind an API. Scoring never mixes models, so each model that answers gets a run of its own. */
export async function runApi(
  plan: RunPlan,
  api: Api,
  options: ApiOptions,
  effects: Effects,
): Promise<SealedRun[]> {
  const { maxCost, sealPartial } = options;
  const { scan } = plan;
  const budget = new Budget(plan, api, tariffFor(plan, effects.date));
  if (maxCost !== undefined && budget.unknown)
    throw new UserError(
      `--max-cost needs a price, but ${budget.unknown}. Add one under "prices" in ${plan.tool.path}, or name a plan with --plan.`,
    );
  requireMetrics(plan, api, budget);
  const journal = journalOf(plan, api);
  const model = async (): Promise<Model> => (await import('../../../../services/llm/open.ts')).openModel(api);

  return journal.whileLocked(() =>
    withWorkspace(scan.root, effects.signal, async (workspace) => {
      // Before anything is paid for, in case a check's program is missing.
      const checkers = await prepareCheckers(workspace, scan, plan.tasks);
      const stopped = await gather(plan, { api, model, journal, budget, maxCost, sealPartial }, effects);
      effects.signal.throwIfAborted();
      const trials = trialsOf(plan).map((trial) => ({ ...trial, saved: journal.read(trial) }));
      const kept = trials.flatMap(({ saved }) => saved ?? []);
      if (stopped && !sealPartial) {
        throw new UserError(
          `The run was interrupted, which does not count against the tool. ${stopped}\n` +
            `Nothing was sealed. ${kept.length} of ${counted(trials.length, 'answer')} are saved, and the same command goes on from there. Add --seal-partial to seal what there is.`,
        );
      }

      // The rest of the reason is the service's words, which may quote the account or a private prompt.
      const lacking = {
        outcome: 'interrupted',
        error: `${stopped?.split(/[.:](?: |$)/)[0]}.`,
        metrics: {},
      } as const;
      const { settings } = await (
        await import('../../../../services/llm/sent-settings.ts')
      ).sentSettings(api);
      const firstModel = kept.map(modelOf).find(Boolean);
      const runs: SealedRun[] = [];
      for (const [named, ofModel] of group(trials, ({ saved }) => modelOf(saved) ?? firstModel)) {
        const date = min(ofModel, ({ saved }) => saved?.date) ?? effects.date;
        const recorder = new Recorder(workspace, plan, checkers, date);
        for (const { saved, ...trial } of ofModel) {
          const attempt = saved ? attemptOf(saved.reply, trial.task, api) : lacking;
          await recorder.add(
            trial,
            attempt.outcome === 'ok' ? attempt : { ...attempt, error: anonymous(attempt.error, scan.root) },
          );
        }
        const environment = {
          api: { ...api, ...settings, key_env: undefined },
          model_named_by: named ? 'the service' : 'the request',
        };
        runs.push(recorder.seal(named ?? api.model, environment));
      }
      journal.discardInto(workspace.staging);
      return runs;
    }),
  );
}

/** Fails early: otherwise a missing metric would be found only after every answer was paid for. */
function requireMetrics({ tasks }: RunPlan, api: Api, budget: Budget): void {
  const usage = Object.keys(usageRange({ messages: [] }, api).most);
  const measured = ['latency_ms', ...usage, ...(budget.unknown ? [] : ['cost_usd'])];
  const problems = tasks.flatMap((entry) =>
    Object.entries(entry.value.checks).flatMap(([name, { metric }]) =>
      metric && !measured.includes(metric.of)
        ? problemAt(
            entry,
            ['checks', name],
            `This API run measures no ${shown(metric.of)}. Test the tool with --manual, or change the check.`,
          )
        : [],
    ),
  );
  if (problems.length > 0) throw new DatasetError(problems);
}

function modelOf(saved: Saved | undefined): string | undefined {
  return saved?.reply.outcome === 'answered' ? saved.reply.model : undefined;
}
