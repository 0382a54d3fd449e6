/** Recordings and photos that a task describes before anyone has made them. */
import { DatasetError, shown } from '../../../base/problem.ts';
import { problemAt, type Entry } from '../../../core/dataset/read/entry.ts';
import type { Scan } from '../../../core/dataset/read/scan.ts';
import type { Task, Wanted } from './schema/task.ts';

/** Loading does this once, so that everything after it need only know about `inputs`. */
export function withMadeInputs(entry: Entry<Task>, scan: Scan, redacted?: ReadonlySet<string>): Entry<Task> {
  const { inputs, wanted = [] } = entry.value;
  const made = wanted.map(({ path }) => path).filter((path) => scan.files.has(path) || redacted?.has(path));
  return { ...entry, value: { ...entry.value, inputs: [...inputs, ...made] } };
}

/** What a loaded task still lacks. */
export function stillWanted({ inputs, wanted = [] }: Task): Wanted[] {
  return wanted.filter(({ path }) => !inputs.includes(path));
}

/** A tool that ran without an input would be failed for what it never saw. */
export function requireInputs({ tasks, scan }: { tasks: readonly Entry<Task>[]; scan: Scan }): void {
  const problems = tasks.flatMap((entry) => [
    ...stillWanted(entry.value).map(({ path, description }) =>
      problemAt(
        entry,
        ['wanted', entry.value.wanted!.findIndex((file) => file.path === path)],
        `The task ${shown(entry.value.id)} cannot run until ${path} exists. Make it: ${description.trim()}`,
      ),
    ),
    // Only a redacted input can be absent from a dataset that has loaded.
    ...entry.value.inputs
      .filter((path) => !scan.files.has(path))
      .map((path) =>
        problemAt(
          entry,
          ['inputs'],
          `The task ${shown(entry.value.id)} cannot run, since ${path} is redacted. Give it another input, or retire it.`,
        ),
      ),
  ]);
  if (problems.length > 0) throw new DatasetError(problems);
}
