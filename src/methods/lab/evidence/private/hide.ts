import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  isMap,
  isNode,
  parseDocument,
  stringify,
  visit,
  type Document,
  type Node,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { sha256 } from '../../../../base/digest.ts';
import { suggestion } from '../../../../base/nearest.ts';
import { shown, UsageError, UserError } from '../../../../base/problem.ts';
import { replaceFile } from '../../../../base/safe-write.ts';
import { privatePlace } from '../../../../core/dataset/private-folder.ts';
import type { LabDataset } from '../files.ts';
import type { Task } from '../schema/task.ts';
import { readPendingRuns } from './pending.ts';
import { contentSchema, filesNamed, privateTaskPath } from './tasks.ts';

const ANSWERLESS = ['dimension', 'description', 'metric'];

export interface PublicLabel {
  /** Takes the prompt's place in git and on pages. */
  description: string;
  reason: string;
  /** Takes the place of its name. Without one, pages show only its id. */
  name?: string | undefined;
}

/** What git and pages still have of a hidden task. */
export interface StillPublic {
  /** Its fields, in words. */
  fields: string[];
  files: string[];
}

/** Moves a task's content to `private/tasks/`. */
export function hideTask(
  { scan: { root }, tasks, runs }: LabDataset,
  id: string,
  label: PublicLabel,
): StillPublic {
  const entry = tasks.find(({ value }) => value.id === id);
  const ids = tasks.map(({ value }) => value.id);
  if (!entry) throw new UsageError(`Unknown task ${shown(id)}. ${suggestion(id, ids)}`);
  const { value: task, path } = entry;
  if (task.private?.prompt_sha256) throw new UserError(`The prompt of ${id} is private already.`);
  const used = [...runs, ...readPendingRuns(root)].find(({ results }) =>
    results.some(({ value }) => value.task === id),
  );
  if (used)
    throw new UserError(
      `The run ${used.id} holds outputs of ${id}, and a run never changes. Write a new task, and hide that.`,
    );

  const document = parseDocument(readFileSync(join(root, path), 'utf8'), { merge: true });
  const written = (document.toJS() as { tasks: Record<string, unknown>[] }).tasks;
  const index = written.findIndex((other) => other.id === id);
  const node = (document.get('tasks') as YAMLSeq).items[index];
  const fields = Object.entries(written[index]!);
  const isContent = ([field]: [string, unknown]): boolean => Object.hasOwn(contentSchema.shape, field);
  const content = stringify(Object.fromEntries(fields.filter(isContent)), { aliasDuplicateObjects: false });
  const target = privatePlace(root, privateTaskPath(id));
  if (existsSync(target) && readFileSync(target, 'utf8') !== content)
    throw new UserError(`${privateTaskPath(id)} exists, with other content. Move it away first.`);

  const dimensions = (named: Record<string, { dimension: string }>): Record<string, string> | undefined => {
    const pairs = Object.entries(named).map(([name, { dimension }]) => [name, dimension]);
    return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
  };
  // A new node, so that no comment on the old one stays behind.
  const standIn = document.createNode({
    id,
    name: label.name,
    ...Object.fromEntries(fields.filter((field) => !isContent(field))),
    prompt: label.description,
    private: { reason: label.reason, prompt_sha256: sha256(task.prompt) },
    checks: dimensions(task.checks),
    criteria: dimensions(task.criteria),
  }) as YAMLMap;
  if (isMap(node)) standIn.spaceBefore = node.spaceBefore ?? false;
  if (isMap(node)) writeOutAliases(document, shareableParts(node));
  document.setIn(['tasks', index], standIn);
  let text: string;
  try {
    text = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  } catch {
    throw new UserError(
      `Another task in ${path} takes a part of ${id} through a YAML alias, so that part would stay public. If it may, write it out there first.`,
    );
  }
  // Write the private copy first, so that a kill cannot lose the prompt.
  replaceFile(target, content);
  replaceFile(join(root, path), text);
  return { fields: publicFields(task), files: filesNamed(task) };
}

/** Scoring needs these, and it never reads `private/`. */
function publicFields({ id, jobs, checks, criteria, retired, expect }: Task): string[] {
  const named = (what: string, names: string[]): string[] =>
    names.length === 0 ? [] : [`${what} (${names.join(', ')})`];
  return [
    ...named('its id', [id]),
    ...named('its jobs', jobs),
    ...named('the names and dimensions of its checks', Object.keys(checks)),
    ...named('the names and dimensions of its criteria', Object.keys(criteria)),
    ...named('the names under "retired"', retired),
    ...(expect ? [`that it expects a ${expect}`] : []),
  ];
}

/** What other tasks may repeat in the open: all that gives away no prompt, input or expected answer. */
function shareableParts(task: YAMLMap): Node[] {
  const checks = task.get('checks');
  const answerless = (isMap(checks) ? checks.items : [])
    .map(({ value }) => value)
    .filter((check) => isMap(check) && check.items.every(({ key }) => ANSWERLESS.includes(String(key))));
  return [
    ...['criteria', 'protocol', 'wanted', 'jobs'].map((field) => task.get(field)),
    ...answerless,
  ].filter(isNode);
}

/** Replaces each alias to something within `parts` by a copy, so that `parts` can leave the document. */
function writeOutAliases(document: Document, parts: readonly Node[]): void {
  const leaving = new Set<Node>();
  for (const part of parts) visit(part, { Node: (_, node) => void leaving.add(node) });
  visit(document, {
    Alias(_, alias) {
      const source = alias.resolve(document);
      if (!source || !leaving.has(source)) return undefined;
      const copy = source.clone() as Node;
      visit(copy, { Value: (_, node) => void delete node.anchor });
      return copy;
    },
  });
}
