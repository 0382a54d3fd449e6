import { selectValues, type Store } from './store.ts';

/** A run's tasks, in the order of its pages. */
export function readRunTasks(store: Store, run: string): string[] {
  return selectValues<[string]>(
    store,
    'SELECT task_id FROM run_tasks WHERE run_id = ? ORDER BY task_id',
    run,
  ).flat();
}
