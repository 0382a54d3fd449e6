/** A task whose prompt is private has a stand-in in git, and its real content in `private/tasks/`. */
import { sha256 } from '../../../../base/digest.ts';
import { inMebibytes, LIMITS } from '../../../../base/limits.ts';
import { own } from '../../../../base/collections.ts';
import { DatasetError, shown, type Problem } from '../../../../base/problem.ts';
import { looseFile, PRIVATE } from '../../../../core/dataset/private-folder.ts';
import { parseYaml, validate } from '../../../../core/dataset/read/document.ts';
import { problemAt, type Entry } from '../../../../core/dataset/read/entry.ts';
import type { Scan } from '../../../../core/dataset/read/scan.ts';
import { checkProblems } from '../rules/checks.ts';
import { referenceFilesOf } from '../schema/check.ts';
import { taskSchema, type Task } from '../schema/task.ts';
import { withMadeInputs } from '../wanted.ts';

/** The fields that can give a task away. */
export const contentSchema = taskSchema.pick({
  name: true,
  imported_as: true,
  prompt: true,
  inputs: true,
  wanted: true,
  protocol: true,
  checks: true,
  criteria: true,
});

export function privateTaskPath(id: string): string {
  return `${PRIVATE}/tasks/${id}.yaml`;
}

/** Tasks as they are really run, and a scan that also has the private files that they name. */
export interface Revealed {
  scan: Scan;
  tasks: Entry<Task>[];
}

export function revealTasks(publicScan: Scan, standIns: readonly Entry<Task>[]): Revealed {
  const scan = { ...publicScan, files: new Map(publicScan.files) };
  const problems: Problem[] = [];
  const tasks = standIns.flatMap((entry) =>
    entry.value.private?.prompt_sha256 ? (reveal(entry, scan, problems) ?? []) : entry,
  );
  problems.push(...checkProblems({ scan, tasks: tasks.filter((task) => !standIns.includes(task)) }));
  if (problems.length > 0) throw new DatasetError(problems);
  return { scan, tasks };
}

function reveal(standIn: Entry<Task>, scan: Scan, problems: Problem[]): Entry<Task> | undefined {
  const task = standIn.value;
  const path = privateTaskPath(task.id);
  const file = looseFile(scan.root, path);
  if (!file) {
    const message = `The prompt of ${task.id} is private, and ${path} is not here. Copy ${PRIVATE}/ from the lab's backup.`;
    problems.push(problemAt(standIn, ['private'], message));
    return undefined;
  }
  const entry = validate(parseYaml(file, problems), contentSchema, problems);
  if (!entry) return undefined;
  const content = entry.value;
  const report = (keys: PropertyKey[], message: string): void =>
    void problems.push(problemAt(entry, keys, message));

  const hash = sha256(content.prompt);
  if (hash !== task.private?.prompt_sha256)
    report(
      ['prompt'],
      `This prompt has the hash ${hash}, and ${standIn.path} has another. Restore the prompt, or put this hash there.`,
    );
  for (const field of ['checks', 'criteria'] as const) {
    for (const name of Object.keys(content[field]).filter((name) => !own<unknown>(task[field], name)))
      report(
        [field, name],
        `${shown(name)} is not among the ${field} of ${task.id} in ${standIn.path}. Add its name and dimension there.`,
      );
  }
  const wanted = (content.wanted ?? []).map(({ path }) => path);
  for (const named of [...filesNamed(content), ...wanted].filter((named) =>
    named.startsWith(`${PRIVATE}/`),
  )) {
    const found = looseFile(scan.root, named);
    if (found?.bytes) scan.files.set(named, found);
  }
  for (const [index, input] of content.inputs.entries()) {
    if (!scan.files.has(input))
      report(
        ['inputs', index],
        `The input ${shown(input)} is no file of up to ${inMebibytes(LIMITS.dataBytes)} under ${PRIVATE}/ or lab/. Give its path from the root.`,
      );
  }
  const value: Task = {
    ...task,
    ...content,
    inputs: [...new Set([...task.inputs, ...content.inputs])],
    checks: { ...task.checks, ...content.checks },
    criteria: { ...task.criteria, ...content.criteria },
  };
  // Only a private `wanted` is left to resolve: the stand-in's own was resolved when it was loaded.
  return content.wanted ? withMadeInputs({ ...entry, value }, scan) : { ...entry, value };
}

/** The files that a task gives to the tool, or that its checks read. */
export function filesNamed({ inputs, checks }: Pick<Task, 'inputs' | 'checks'>): string[] {
  const ofChecks = Object.values(checks).flatMap((check) => [
    ...referenceFilesOf(check),
    ...((check.program ?? check.through)?.files ?? []),
  ]);
  return [...inputs, ...ofChecks];
}
