import { group } from 'd3-array';
import { presentToolIds, redactedPaths } from '../dataset.ts';
import type { AnyMethodology } from '../methods.ts';
import { suggestion } from '../nearest.ts';
import { shown, type Problem } from '../problem.ts';
import { problemAt, type Entry, type KeyPath } from '../read/entry.ts';
import type { Parts } from '../read/parts.ts';
import type { Task } from '../schema/task.ts';

const DEFINED_IN = {
  job: 'lab/methodologies',
  category: 'lab/methodologies',
  task: 'lab/benchmarks',
  tool: 'data/tools',
} as const;

type Kind = keyof typeof DEFINED_IN;

/** What the dataset defines, for the rules that follow references. */
export interface Known {
  /** Every methodology version that has the job. */
  jobs: Map<string, AnyMethodology[]>;
  tasks: Map<string, Task>;
  /** Every id that a tool has had, and its present one. */
  tools: Map<string, string>;
  /** The paths of files that a correction has removed. */
  redacted: Set<string>;
  /** Whether a name may be defined in a file that failed its schema. One mistake should be one error. */
  mayBeUnread: (kind: Kind, name: string) => boolean;
  /** The problem with a reference, if it leads nowhere. */
  unknown: (kind: Kind, name: string, entry: Entry<unknown>, keys: KeyPath) => Problem[];
}

export function indexParts(parts: Parts, readProblems: readonly Problem[]): Known {
  const methodologies = parts.methodologies.map((entry) => entry.value);
  const definitions = methodologies.flatMap((version) =>
    Object.keys(version.jobs).map((job) => ({ job, version })),
  );
  const jobs = new Map(
    [...group(definitions, ({ job }) => job)].map(([job, found]) => [
      job,
      found.map(({ version }) => version),
    ]),
  );
  const tasks = new Map(parts.tasks.map(({ value }) => [value.id, value]));
  const tools = presentToolIds(parts.tools);
  const categories = new Set(methodologies.flatMap((version) => Object.keys(version.categories)));
  const names = { job: jobs, task: tasks, tool: tools, category: categories };

  const unread = [...new Set(readProblems.map(({ path }) => path))]
    .filter((path) => Object.values(DEFINED_IN).some((folder) => path.startsWith(folder)))
    .map((path) => `${path} ${parts.scan.files.get(path)?.bytes?.toString().replaceAll('\0', '') ?? ''}`);
  const mayBeUnread: Known['mayBeUnread'] = (kind, name) =>
    unread.some((text) => text.startsWith(DEFINED_IN[kind]) && text.includes(name));

  // The same wrong name can stand on a million lines, and finding the nearest one is slow.
  const messages = new Map<string, string | null>();
  const unknown: Known['unknown'] = (kind, name, entry, keys) => {
    if (names[kind].has(name)) return [];
    const key = `${kind} ${name}`;
    if (!messages.has(key)) {
      const hint =
        messages.size < 200 && names[kind].size > 0 ? ` ${suggestion(name, names[kind].keys())}` : '';
      const message = `Unknown ${kind} ${shown(name)}. Correct it, or add it in ${DEFINED_IN[kind]}/.${hint}`;
      messages.set(key, mayBeUnread(kind, name) ? null : message);
    }
    const message = messages.get(key);
    return message ? [problemAt(entry, keys, message)] : [];
  };
  const redacted = redactedPaths(parts);
  return { jobs, tasks, tools, redacted, mayBeUnread, unknown };
}
