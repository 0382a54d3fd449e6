/** Whether a task has changed since a run did it. */
import { own } from '../../../base/collections.ts';
import type { RunEvidence } from '../evidence/store/evidence.ts';
import type { StoredResult, StoredRun } from '../evidence/store/runs.ts';
import type { StoredTask } from '../evidence/store/tasks.ts';

export function hasOtherPrompt({ task, results }: { task: StoredTask; results: StoredResult[] }): boolean {
  return results[0]?.promptHash !== task.promptHash;
}

/** An input for which the run recorded no hash is assumed to be unchanged. */
export function hasOtherInputs({ task, run }: { task: StoredTask; run: StoredRun }): boolean {
  return Object.entries(task.inputHashes).some(([path, hash]) => (own(run.inputs, path) ?? hash) !== hash);
}

export function hasOtherAnswer({ task, run }: { task: StoredTask; run: RunEvidence }): boolean {
  return run.otherAnswers.has(task.id);
}
