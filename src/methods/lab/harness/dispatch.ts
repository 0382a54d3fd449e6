/** Chooses how a tool is measured, by what its file says. */
import type { Day } from '../../../base/day.ts';
import { DatasetError, shown, UsageError } from '../../../base/problem.ts';
import { counted } from '../../../base/wording.ts';
import { problemAt } from '../../../core/dataset/read/entry.ts';
import { estimate } from './api/budget.ts';
import { runApi, type ApiOptions } from './api/run-api.ts';
import { tariffFor, trialsOf, type RunPlan } from './plan.ts';
import type { SealedRun } from './recorder.ts';
import { runJob, type Effects } from './run-job.ts';

export interface RunOptions extends ApiOptions {
  /** Seconds, in place of the tool file's. */
  timeout?: number | undefined;
  concurrency?: number | undefined;
}

export interface RunStrategy {
  describe: (date: Day) => string;
  /** Shown before the run starts. */
  warnings: () => Promise<string[]>;
  measure: (effects: Effects) => Promise<SealedRun[]>;
  /** Shown if the editor interrupts the run. */
  whenStopped: string;
}

export function chooseStrategy(plan: RunPlan, options: RunOptions): RunStrategy {
  const { name, run, api } = plan.tool.value;
  const { timeout, concurrency, maxCost, sealPartial } = options;
  if (api) {
    const settings = { ...api, timeout: timeout ?? api.timeout, concurrency: concurrency ?? api.concurrency };
    return {
      describe: (date) => estimate(plan, settings, tariffFor(plan, date)),
      warnings: async () =>
        (await (await import('../../../services/llm/sent-settings.ts')).sentSettings(settings)).warnings,
      measure: (effects) => runApi(plan, settings, options, effects),
      whenStopped: 'Its answers are saved, and the same command goes on from there.',
    };
  }
  if (!run) {
    const message = `Nothing says how to start ${shown(name)}. Add "run:" with a "command" and a "version", or "api:", or test it by hand with --manual.`;
    throw new DatasetError([problemAt(plan.tool, [], message)]);
  }
  if (concurrency !== undefined || maxCost !== undefined || sealPartial)
    throw new UsageError(
      `${shown(name)} is a program. --concurrency, --max-cost and --seal-partial are for APIs.`,
    );
  return {
    describe: () => `${counted(trialsOf(plan).length, 'start')} of ${shown(run.command)}.`,
    warnings: async () => [],
    measure: async (effects) => [await runJob(plan, { ...run, timeout: timeout ?? run.timeout }, effects)],
    whenStopped: 'Nothing was written.',
  };
}
