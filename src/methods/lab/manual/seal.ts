import { existsSync, readFileSync, statSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { inTheFuture } from '../../../base/day.ts';
import { digestOf } from '../../../base/digest.ts';
import { exclusively } from '../../../base/lock.ts';
import { DatasetError, shown, UsageError, UserError, type Problem } from '../../../base/problem.ts';
import { replaceFile } from '../../../base/safe-write.ts';
import { looseFile } from '../../../core/dataset/private-folder.ts';
import { parseYaml, validate } from '../../../core/dataset/read/document.ts';
import { problemAt } from '../../../core/dataset/read/entry.ts';
import { saltOf } from '../evidence/answers.ts';
import type { LabDataset } from '../evidence/files.ts';
import type { Task } from '../evidence/schema/task.ts';
import type { Attempt } from '../harness/attempt.ts';
import { prepareCheckers, type Checker } from '../harness/checks/checker.ts';
import { planRun, type RunPlan } from '../harness/plan.ts';
import type { ToolOutput } from '../harness/programs/filter.ts';
import { withWorkspace } from '../harness/programs/workspace.ts';
import { Recorder, type SealedRun } from '../harness/recorder.ts';
import type { Effects } from '../harness/run-job.ts';
import { findOutputs, findRecordings, outputAt } from './dropped-files.ts';
import { enteredChecks, FILES, formSchema, enteredMetrics } from './form.ts';
import { taskDigest } from './lay-out.ts';
import { readRows, type SheetRow } from './sheet.ts';

export interface SealOptions {
  unrated?: boolean | undefined;
  encoding?: string | undefined;
  /** Allows the programs that checks name to be executed. */
  execute?: boolean | undefined;
}

interface Sealed {
  plan: RunPlan;
  run: SealedRun;
}

/** Seals a tester's folder as a run, or throws all of its problems. The folder is only marked as sealed. */
export async function sealFolder(
  dataset: LabDataset,
  given: string,
  options: SealOptions,
  effects: Omit<Effects, 'onResult'>,
): Promise<Sealed> {
  const folder = locate(dataset.scan.root, given);
  const mark = join(folder, FILES.sealed);
  return exclusively(
    folder,
    async () => {
      if (existsSync(mark))
        throw new UserError(
          `This folder is sealed already, as the run ${readFileSync(mark, 'utf8')}. If that run is deleted, delete ${mark} too.`,
        );
      const sealed = await recordFolder(dataset, folder, options, effects);
      replaceFile(mark, sealed.run.id);
      return sealed;
    },
    () => effects.signal.throwIfAborted(),
  );
}

async function recordFolder(
  dataset: LabDataset,
  folder: string,
  { unrated, encoding, execute }: SealOptions,
  { date: today, signal }: Omit<Effects, 'onResult'>,
): Promise<Sealed> {
  const problems: Problem[] = [];
  const parsed = parseYaml(looseFile('.', join(folder, FILES.form))!, problems);
  const entry = validate(parsed, formSchema, problems);
  // Parse the pre-filled fields alone, so that a blank model does not hide problems in the sheet.
  const laidOut = formSchema.omit({ plan: true, model: true }).loose().safeParse(parsed?.value).data;
  if (!laidOut) throw new DatasetError(problems);
  const form = entry?.value ?? { ...laidOut, plan: undefined, model: '' };
  const plan = planRun(dataset, { ...form, unrated, manual: true });
  if (!execute) refusePrograms(plan);
  const report = (keys: string[], message: string): void =>
    void (entry && problems.push(problemAt(entry, keys, message)));
  if (form.date > today) report(['date'], inTheFuture(form.date, today));
  for (const { value: task } of plan.tasks) {
    if (form.tasks[task.id] !== taskDigest(plan, task))
      report(
        ['tasks', task.id],
        `The task ${task.id} has changed since this folder was laid out. Restore it, or test again.`,
      );
  }

  const path = sheetIn(folder);
  const rows = await readRows({ path, encoding }, plan, enteredMetrics(dataset, plan, form.date), problems);
  const outputs = new Map<SheetRow, string[]>();
  for (const row of rows) outputs.set(row, await findOutputs(folder, row, problems));
  const recordings = await findRecordings(folder, problems);
  if (problems.length > 0) throw new DatasetError(problems);

  const run = await withWorkspace(plan.scan.root, signal, async (workspace) => {
    const checkers = await prepareCheckers(workspace, plan.scan, plan.tasks);
    const rowOf = new WeakMap<ToolOutput, SheetRow>();
    for (const { value: task } of plan.tasks) checkers.get(task.id)?.push(...enteredCheckers(task, rowOf));
    const recorder = new Recorder(workspace, plan, checkers, form.date);
    for (const [row, paths] of outputs) {
      const [output, ...others] = paths.map(outputAt);
      if (output) rowOf.set(output, row);
      await recorder.add(row, attemptOf(row, output));
      for (const [index, other] of others.entries())
        recorder.attach(
          `attachments/${row.repetition}-${row.task.id}-${index + 1}`,
          other,
          Boolean(row.task.private),
        );
    }
    // A recording shows every task's prompt and output.
    const isPrivate = plan.tasks.some(({ value }) => value.private);
    for (const [index, recording] of recordings.entries())
      recorder.attach(`${FILES.recordings}/${index + 1}`, outputAt(recording), isPrivate);
    return recorder.seal(form.model, { tested: 'by hand' });
  });
  return { plan, run };
}

/** Only `run` executes a dataset's programs by default. Other commands need a flag. */
function refusePrograms({ tasks }: RunPlan): void {
  const withProgram = tasks.find(({ value }) =>
    Object.values(value.checks).some((check) => check.program ?? check.through),
  );
  if (withProgram === undefined) return;
  const { path, line, value } = withProgram;
  throw new UsageError(
    `${path}:${line}: A check of ${value.id} is computed by a program, which has no sandbox. Read it, then add --execute.`,
  );
}

/** As typed, or else from the dataset's root, which is how `run --manual` prints it. */
function locate(root: string, given: string): string {
  const candidates = isAbsolute(given) ? [given] : [given, relative('.', join(root, given))];
  const folder = candidates.find((path) => existsSync(join(path, FILES.form)));
  if (folder === undefined)
    throw new UsageError(
      `${shown(given)} has no ${FILES.form}. Give the folder that "ledgerboard run --manual" laid out.`,
    );
  return folder;
}

/** "Save as" leaves the blank CSV beside the workbook. */
function sheetIn(folder: string): string {
  const [csv, workbook] = [join(folder, 'sheet.csv'), join(folder, 'sheet.xlsx')];
  if (!existsSync(workbook)) return csv;
  if (!existsSync(csv) || statSync(csv).mtimeMs <= statSync(workbook).mtimeMs) return workbook;
  throw new DatasetError([
    { path: csv, line: 1, message: 'This was saved after sheet.xlsx. Delete the one that is out of date.' },
  ]);
}

/** The fingerprint follows the instructions, so that runs counted by different rules are flagged. */
function enteredCheckers(task: Task, rowOf: WeakMap<ToolOutput, SheetRow>): Checker[] {
  return enteredChecks(task).map((name) => ({
    name,
    fingerprint: `entered-1-${digestOf([task.checks[name]?.description, saltOf(task)]).slice(0, 16)}`,
    programVersion: null,
    judge: async (output) => ({ value: rowOf.get(output)!.entered[name]! }),
  }));
}

function attemptOf({ outcome, metrics, note }: SheetRow, output: ToolOutput | undefined): Attempt {
  if (outcome === 'ok') return { outcome, metrics, output: output! };
  return { outcome, metrics, output, error: note || 'The tester left no note.' };
}
