/** Makes a run of a folder of pages that were made elsewhere. */
import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Day } from '../../../base/day.ts';
import { digestOf } from '../../../base/digest.ts';
import { suggestion } from '../../../base/nearest.ts';
import { DatasetError, shown, UsageError, UserError, type Problem } from '../../../base/problem.ts';
import { listed } from '../../../base/wording.ts';
import { findTool } from '../../../core/dataset/dataset.ts';
import { namesIn } from '../../../core/dataset/private-folder.ts';
import { problemAt } from '../../../core/dataset/read/entry.ts';
import { id as idSchema } from '../../../core/dataset/schema/fields.ts';
import {
  configurationSchema,
  isSamePage,
  usageSchema,
  type Configuration,
  type PageKey,
} from '../evidence/run.ts';
import type { Suite } from '../evidence/suite.ts';
import { saveRun, listedPages, type MadePage } from './add-run.ts';
import { findEvidence, type QualityContext } from './context.ts';
import { unusable } from './generate/html.ts';
import { readYaml } from './read-yaml.ts';

export interface BringInOptions {
  suite?: string | undefined;
  harness?: string | undefined;
  direct?: boolean | undefined;
  repairs?: string | undefined;
  attempts: number;
  date?: Day | undefined;
  configuration: Partial<Configuration>;
}

const USAGE = 'usage.yaml';
const EXPERIMENTS = 'experiments';
const usageFileSchema = z.record(z.string(), usageSchema.extend({ interrupted: z.boolean().optional() }));

export async function bringIn(
  context: QualityContext,
  toolId: string,
  folder: string,
  options: BringInOptions,
): Promise<void> {
  const tool = findTool(context.dataset, toolId);
  const original = options.repairs === undefined ? undefined : findEvidence(context, 'runs', options.repairs);
  if (original && (original.repairs !== null || findTool(context.dataset, original.tool) !== tool))
    throw new UsageError(
      `${original.id} is no original run of ${tool.id}. Name the run that made the pages.`,
    );
  const suiteId = original?.suite ?? options.suite;
  if (suiteId === undefined)
    throw new UsageError('Name the suite with --suite, or the original run with --repairs.');
  if (!original && !options.harness && !options.direct)
    throw new UsageError(
      'Say what made the pages: --harness NAME, or --direct for one request to the model.',
    );
  const suite = findEvidence(context, 'suites', suiteId);
  const { date = context.date, attempts } = options;
  const earliest = (original ?? suite).date;
  if (date < earliest || date > context.date)
    throw new UsageError(
      `--date is ${date}, but must lie from ${earliest}, the date of ${(original ?? suite).id}, to today.`,
    );

  const made = readPages(folder, suite, attempts);
  // Another letter case would otherwise start a track of its own.
  const namesake = context.records.runs.find(
    (run) => run.harness && run.harness.toLowerCase() === options.harness?.toLowerCase(),
  );
  const harness = namesake?.harness ?? options.harness ?? original?.harness ?? null;
  const content = (pages: MadePage[]): string => digestOf(pages);
  const twin = context.records.runs.find(
    (run) =>
      run.tool === tool.id && run.suite === suite.id && content(run.pages) === content(listedPages(made)),
  );
  if (twin) throw new UserError(`The run ${twin.id} holds these very pages already. Nothing was added.`);
  if (made.some((page) => page.subscription_use !== undefined) && !options.configuration.subscription_unit)
    throw new UsageError(`${USAGE} states subscription_use. Say what it counts with --subscription-unit.`);

  const configuration = configurationSchema.parse(options.configuration);
  await saveRun(
    context,
    {
      tool: tool.id,
      date,
      suite: suite.id,
      harness,
      attempts,
      repairs: original?.id ?? null,
      cost_basis: null,
      ...configuration,
    },
    made,
  );
  const lacking = suite.tasks.filter(({ id }) => !made.some(({ task }) => task === id)).map(({ id }) => id);
  if (!original && lacking.length > 0)
    context.remark(
      `Not run: ${listed(lacking, 12)}. An attempt that ended without a page is an empty file, and counts as 0.`,
    );
}

function readPages(folder: string, suite: Suite, attempts: number): MadePage[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`There is no folder ${shown(folder)}.`);
  const tasks = suite.tasks.map(({ id }) => id);
  const problems: Problem[] = [];
  const made: MadePage[] = [];

  /**
   * Parses "board" (the first attempt at the task board) or "board.2" (the second). Returns a message if it is
   * invalid.
   */
  function keyOf(typed: string): PageKey | string {
    const stem = typed.toLowerCase();
    const [, task = stem, attempt = '1'] = tasks.includes(stem)
      ? []
      : (/^(.+)\.([1-9]\d*)$/.exec(stem) ?? []);
    if (!tasks.includes(task))
      return `The suite has no task ${shown(task)}. ${suggestion(task, tasks)} A page without a task goes in ${EXPERIMENTS}/.`;
    return Number(attempt) > attempts
      ? `This is attempt ${attempt}, but --attempts is ${attempts}. State the policy that was followed.`
      : { task, attempt: Number(attempt) };
  }
  function experimentOf(stem: string): (PageKey & { no_brief: true }) | string {
    const task = stem.toLowerCase();
    const isFree = idSchema.safeParse(task).success && !tasks.includes(task);
    return isFree
      ? { task, attempt: 1, no_brief: true }
      : 'Give this experiment a name of letters, digits and "-" that no task has.';
  }
  function pageOf(path: string, name: string, identify: typeof keyOf): MadePage | string {
    const [, stem] = /^(.+)\.html?$/i.exec(name) ?? [];
    if (!stem || !statSync(path).isFile())
      return 'A page is one file, <task>.html, that holds its styles and scripts. Inline this or remove it.';
    const key = identify(stem);
    if (typeof key === 'string') return key;
    if (made.some((page) => isSamePage(page, key)))
      return 'Another file here is the same attempt at the same task. Remove one.';
    const html = readFileSync(path);
    if (!isUtf8(html)) return 'This file is not UTF-8 text. Save it with the encoding UTF-8.';
    const error = unusable(html, suite.settings.max_html_size_bytes);
    return error ? { ...key, outcome: 'no_html', error } : { ...key, outcome: 'ok', html };
  }

  for (const [inner, identify] of [
    ['', keyOf],
    [EXPERIMENTS, experimentOf],
  ] as const) {
    for (const name of namesIn(folder, inner).filter(
      (name) => ![USAGE, EXPERIMENTS].includes(name) && !/\.md$/i.test(name),
    )) {
      const path = join(folder, inner, name);
      const page = pageOf(path, name, identify);
      if (typeof page === 'string') problems.push({ path, line: 1, message: page });
      else made.push(page);
    }
  }

  const usage = existsSync(join(folder, USAGE)) ? readYaml(join(folder, USAGE), usageFileSchema) : undefined;
  for (const [name, { interrupted, ...used }] of Object.entries(usage?.value ?? {})) {
    const key = made.find(({ task, no_brief }) => no_brief && task === name.toLowerCase()) ?? keyOf(name);
    const page = typeof key === 'string' ? undefined : made.find((one) => isSamePage(one, key));
    if (typeof key === 'string') problems.push(problemAt(usage!, [name], key));
    else if (Boolean(interrupted) === Boolean(page))
      problems.push(
        problemAt(
          usage!,
          [name],
          page
            ? 'This is marked as interrupted, but has a page. Remove one of the two.'
            : `There is no page for ${shown(name)}. Add it, or "interrupted: true".`,
        ),
      );
    else if (page) Object.assign(page, used);
    else made.push({ ...key, outcome: 'interrupted', ...used });
  }
  if (problems.length > 0) throw new DatasetError(problems);
  if (made.length === 0)
    throw new UserError(`${shown(folder)} holds no page. Name each for its task, such as ${tasks[0]}.html.`);
  return made;
}
