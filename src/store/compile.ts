import { presentToolIds, type Dataset } from '../dataset/dataset.ts';
import { defaultDate } from '../dataset/default-date.ts';
import { sha256 } from '../dataset/digest.ts';
import { sortedUnique } from '../dataset/order.ts';
import { deletableFiles } from '../dataset/redacted-files.ts';
import { methodologyKey } from '../dataset/schema/methodology.ts';
import { insertRuns } from './compile-runs.ts';
import { insertTools } from './compile-tools.ts';
import { insertCorrections } from './corrections.ts';
import { insertMethodEvidence } from './evidence-files.ts';
import { insertReported } from './reported.ts';
import { emptyStore, fill, inserter, type Store } from './store.ts';

/** Compiles a dataset that has passed its rules. */
export function compile(dataset: Dataset): Store {
  const store = emptyStore();
  const ids = presentToolIds(dataset.tools);
  const present = (tool: string): string => ids.get(tool) ?? tool;
  fill(store, () => {
    const config = dataset.config.value;
    inserter(store, 'site')(1, JSON.stringify(config), Number(config.invented), defaultDate(dataset), null);
    insertMethodologies(store, dataset);
    insertTasks(store, dataset);
    insertTools(store, dataset, present);
    insertRuns(store, dataset.runs, present);
    insertMethodEvidence(store, dataset, present);
    insertCorrections(store, dataset, present);
    insertReported(store, dataset, present);
  });
  return store;
}

function insertMethodologies(store: Store, { methodologies }: Dataset): void {
  const add = inserter(store, 'methodologies');
  for (const { value, path } of methodologies) {
    add(
      methodologyKey(value),
      value.id,
      value.version,
      value.method,
      value.effective,
      JSON.stringify(value),
      path,
    );
  }
  for (const table of ['categories', 'jobs'] as const) {
    const addId = inserter(store, table);
    for (const id of sortedUnique(methodologies.flatMap(({ value }) => Object.keys(value[table])))) addId(id);
  }
}

function insertTasks(store: Store, dataset: Dataset): void {
  const { tasks, scan } = dataset;
  const addTask = inserter(store, 'tasks');
  const addToJob = inserter(store, 'job_tasks');
  // An input that is redacted keeps the hash that runs recorded.
  let recorded: Map<string, string> | undefined;
  const hashOf = (input: string): string | undefined =>
    scan.files.get(input)?.sha256 ?? (recorded ??= deletableFiles(dataset)).get(input);
  for (const { value: task, path, line } of tasks) {
    const inputs = Object.fromEntries(task.inputs.map((input) => [input, hashOf(input)]));
    addTask(
      task.id,
      task.private?.prompt_sha256 ?? sha256(task.prompt),
      JSON.stringify(task),
      JSON.stringify(inputs),
      path,
      line,
    );
    for (const job of task.jobs) addToJob(job, task.id);
  }
}
