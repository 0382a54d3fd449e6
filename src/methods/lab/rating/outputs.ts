/** Which outputs a round is about. */
import { presentToolIds, redactedPaths } from '../../../core/dataset/parts.ts';
import { privateOutputPath } from '../../../core/dataset/private-folder.ts';
import type { LabDataset, Run } from '../evidence/files.ts';
import { readPendingRuns } from '../evidence/private/pending.ts';
import { isRated, type Task } from '../evidence/schema/task.ts';
import type { ResultName } from './round.ts';

export interface RatedOutput extends ResultName {
  tool: string;
  /** From the root. */
  path: string;
  sha256: string | undefined;
  promptHash: string | undefined;
  criteria: string[];
}

/** A run that also has tasks of another job waits for that job's round. */
export function pendingRunsOf({ scan, tasks }: LabDataset, job: string): Run[] {
  const jobs = new Map(tasks.map(({ value }) => [value.id, value.jobs]));
  return readPendingRuns(scan.root).filter(({ results }) => {
    const current = results.map(({ value }) => jobs.get(value.task) ?? []).filter((list) => list.length > 0);
    return current.length > 0 && current.every((list) => list.includes(job));
  });
}

export function outputsToRate(dataset: LabDataset, job: string, runs: readonly Run[]): RatedOutput[] {
  const present = presentToolIds(dataset.tools);
  const tasks = new Map<string, Task>(
    dataset.tasks
      .filter(({ value }) => value.jobs.includes(job) && isRated(value))
      .map(({ value }) => [value.id, value]),
  );
  const redacted = redactedPaths(dataset);
  return runs.flatMap(({ id, folder, manifest: { value: manifest }, results }) =>
    results.flatMap(({ value: { task, repetition, outcome, output, private_output: hidden } }) => {
      const path = hidden ? privateOutputPath(hidden) : output && `${folder}/${output}`;
      if (outcome !== 'ok' || !path || redacted.has(path) || !tasks.has(task)) return [];
      return {
        run: id,
        task,
        repetition,
        tool: present.get(manifest.tool) ?? manifest.tool,
        path,
        sha256: hidden?.sha256,
        promptHash: manifest.prompts[task],
        criteria: Object.keys(tasks.get(task)!.criteria),
      };
    }),
  );
}
