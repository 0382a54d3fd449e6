import type { Day } from '../../../base/day.ts';
import type { Runner } from '../../../core/dataset/schema/runner.ts';
import { prepareCheckers } from './checks/checker.ts';
import { commandLineAdapter } from './command-line-adapter.ts';
import { loadAverage } from './machine.ts';
import { trialsOf, type RunPlan } from './plan.ts';
import { withWorkspace } from './programs/workspace.ts';
import { Recorder, type SealedRun } from './recorder.ts';

export interface Effects {
  date: Day;
  signal: AbortSignal;
  onResult: () => void;
}

/** Measures a program on a job's tasks, and adds the sealed run to the dataset. If it throws, it added nothing. */
export function runJob(
  plan: RunPlan,
  runner: Runner,
  { date, signal, onResult }: Effects,
): Promise<SealedRun> {
  const { scan, tool, tasks } = plan;
  return withWorkspace(scan.root, signal, async (workspace) => {
    const adapter = await commandLineAdapter(workspace, tool, runner);
    const recorder = new Recorder(workspace, plan, await prepareCheckers(workspace, scan, tasks), date);
    const before = loadAverage();
    // One at a time, so that no attempt slows another.
    for (const trial of trialsOf(plan)) {
      await recorder.add(trial, await adapter.attempt(trial.task));
      onResult();
    }
    return recorder.seal(adapter.model, {
      ...adapter.settings,
      load_average: { before, after: loadAverage() },
    });
  });
}
