import type { Place } from '../../../../base/problem.ts';
import { select, type Store } from '../../../../core/store/store.ts';
import type { Task } from '../schema/task.ts';

export interface StoredTask extends Task, Place {
  promptHash: string;
  inputHashes: Record<string, string>;
}

/** In order of id. Without a job, all tasks. */
export function readTasks(store: Store, job?: string): StoredTask[] {
  const filter = job === undefined ? '' : 'WHERE id IN (SELECT task_id FROM job_tasks WHERE job_id = ?)';
  const rows = select<Place & Record<'definition' | 'promptHash' | 'inputs', string>>(
    store,
    `SELECT definition_json AS definition, prompt_sha256 AS promptHash, inputs_json AS inputs, path, line
     FROM tasks ${filter} ORDER BY id`,
    ...(job === undefined ? [] : [job]),
  );
  return rows.map(({ definition, inputs, ...rest }) => ({
    ...(JSON.parse(definition) as Task),
    ...rest,
    inputHashes: JSON.parse(inputs) as Record<string, string>,
  }));
}
