import { group } from 'd3-array';
import { suggestion } from '../../../base/nearest.ts';
import { shown, type Problem } from '../../../base/problem.ts';
import { presentToolIds, redactedPaths, type DatasetParts } from '../parts.ts';
import { problemAt, type Entry, type KeyPath } from '../read/entry.ts';
import { METHODOLOGIES, type Methodology } from '../schema/methodology-base.ts';

const DEFINED_IN = {
  job: METHODOLOGIES,
  category: METHODOLOGIES,

  tool: 'data/tools',
} as const;

type Kind = keyof typeof DEFINED_IN;

type Names = ReadonlySet<string> | ReadonlyMap<string, unknown>;
export type ReferenceCheck = (name: string, entry: Entry<unknown>, keys: KeyPath) => Problem[];

/** What the dataset defines, for the rules that follow references. */
export interface Known {
  /** Every methodology version that has the job. */
  jobs: Map<string, Methodology[]>;

  /** Every id that a tool has had, and its present one. */
  tools: Map<string, string>;
  /** The paths of files that a correction has removed. */
  redacted: Set<string>;
  /** Whether a name may be defined in a file that failed its schema. One mistake should be one error. */
  mayBeUnread: (kind: Kind, name: string) => boolean;
  /** The problem with a reference, if it leads nowhere. */
  unknown: (kind: Kind, name: string, entry: Entry<unknown>, keys: KeyPath) => Problem[];
  /** Makes a check like `unknown` for a kind of thing that a method defines in its own folder. */
  referencesTo: (kind: string, folder: string, names: Names) => ReferenceCheck;
}

export function indexParts(parts: DatasetParts, readProblems: readonly Problem[]): Known {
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

  const tools = presentToolIds(parts.tools);
  const categories = new Set(methodologies.flatMap((version) => Object.keys(version.categories)));
  const failed = [...new Set(readProblems.map(({ path }) => path))];
  const texts = new Map<string, string>();
  const isInUnread = (folder: string, name: string): boolean =>
    failed.some((path) => {
      if (!path.startsWith(folder)) return false;
      if (!texts.has(path))
        texts.set(
          path,
          `${path} ${parts.scan.files.get(path)?.bytes?.toString().replaceAll('\0', '') ?? ''}`,
        );
      return texts.get(path)!.includes(name);
    });

  const referencesTo: Known['referencesTo'] = (kind, folder, names) => {
    // The same wrong name can stand on a million lines, and finding the nearest one is slow.
    const messages = new Map<string, string | null>();
    return (name, entry, keys) => {
      if (names.has(name)) return [];
      if (!messages.has(name)) {
        const hint = messages.size < 200 && names.size > 0 ? ` ${suggestion(name, names.keys())}` : '';
        const message = `Unknown ${kind} ${shown(name)}. Correct it, or add it in ${folder}/.${hint}`;
        messages.set(name, isInUnread(folder, name) ? null : message);
      }
      const message = messages.get(name);
      return message ? [problemAt(entry, keys, message)] : [];
    };
  };
  const checks = {
    job: referencesTo('job', DEFINED_IN.job, jobs),
    category: referencesTo('category', DEFINED_IN.category, categories),
    tool: referencesTo('tool', DEFINED_IN.tool, tools),
  };
  return {
    jobs,
    tools,
    redacted: redactedPaths(parts),
    mayBeUnread: (kind, name) => isInUnread(DEFINED_IN[kind], name),
    unknown: (kind, ...reference) => checks[kind](...reference),
    referencesTo,
  };
}

/** Each item whose key an earlier item has, paired with that earlier one. */
export function* repeats<T>(items: Iterable<T>, keyOf: (item: T) => string): Generator<[again: T, first: T]> {
  const seen = new Map<string, T>();
  for (const item of items) {
    const key = keyOf(item);
    const first = seen.get(key);
    if (first === undefined) seen.set(key, item);
    else yield [item, first];
  }
}
