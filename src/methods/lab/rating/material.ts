/** Blinds all that packs will show. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../../base/digest.ts';
import { DatasetError, type Problem } from '../../../base/problem.ts';
import { redactedPaths } from '../../../core/dataset/parts.ts';
import { looseFile } from '../../../core/dataset/private-folder.ts';
import { problemAt, type Entry } from '../../../core/dataset/read/entry.ts';
import type { Region } from '../../../core/dataset/schema/blind.ts';
import type { LabDataset } from '../evidence/files.ts';
import { revealTasks } from '../evidence/private/tasks.ts';
import type { Task } from '../evidence/schema/task.ts';
import type { Blinded, Blinder } from './blinder.ts';
import type { Example } from './calibration.ts';
import { Unreadable } from './media.ts';
import type { RatedOutput } from './outputs.ts';
import type { PackTask } from './pack-format.ts';

export type BlindTask = Omit<PackTask, 'inputs'> & { inputs: Blinded[] };

export interface Material {
  tasks: Map<string, BlindTask>;
  examples: (Example & { shown: Blinded[] })[];
  outputs: Map<RatedOutput, Blinded[]>;
  /** What no pack will have, and why. */
  leftOut: { path: string; reason: string; output?: RatedOutput }[];
}

export interface Wanted {
  outputs: readonly RatedOutput[];
  examples: readonly Entry<Example>[];
  covered: readonly Region[];
}

export async function blindMaterial(
  dataset: LabDataset,
  wanted: Wanted,
  blinder: Blinder,
  onFile: () => void,
): Promise<Material> {
  const { root } = dataset.scan;
  const ids = new Set(
    [...wanted.outputs, ...wanted.examples.map(({ value }) => value)].map(({ task }) => task),
  );
  const { tasks } = revealTasks(
    dataset.scan,
    dataset.tasks.filter(({ value }) => ids.has(value.id)),
  );
  const promptHashes = new Map(tasks.map(({ value }) => [value.id, sha256(value.prompt)]));
  const material: Material = { tasks: new Map(), examples: [], outputs: new Map(), leftOut: [] };
  const problems: Problem[] = wanted.outputs.flatMap(({ path, sha256: hash }) => {
    const isThere = hash ? looseFile(root, path)?.sha256 === hash : existsSync(join(root, path));
    return isThere
      ? []
      : {
          path,
          line: 1,
          message:
            'This output is missing or altered. Restore it; if it is in a bucket, run "ledgerboard media pull".',
        };
  });
  const attempt = (
    path: string,
    covered: readonly Region[],
    fault: (reason: string) => void,
  ): Promise<Blinded[]> =>
    blinder.file(join(root, path), path, covered).catch((error: Error) => {
      if (!(error instanceof Unreadable)) throw error;
      fault(error.message);
      return [];
    });
  const leaveOut = (path: string, output?: RatedOutput) => (reason: string) =>
    void material.leftOut.push({ path, reason, ...(output && { output }) });

  for (const entry of wanted.examples) {
    const fault = (reason: string): void =>
      void problems.push(problemAt(entry, ['output'], `This example cannot be shown. ${reason}`));
    material.examples.push({
      ...entry.value,
      shown: await attempt(entry.value.output, wanted.covered, fault),
    });
  }
  if (problems.length > 0) throw new DatasetError(problems);
  const redacted = redactedPaths(dataset);
  for (const { value: task } of tasks) {
    const inputs: Blinded[] = [];
    for (const path of task.inputs) {
      if (redacted.has(path)) leaveOut(path)('It is redacted.');
      else inputs.push(...(await attempt(path, [], leaveOut(path))));
    }
    material.tasks.set(task.id, { ...wordsOf(task, blinder), inputs });
  }
  for (const output of wanted.outputs) {
    const { path, task, promptHash } = output;
    const isCurrent = promptHash === promptHashes.get(task);
    if (!isCurrent) leaveOut(path, output)(`It answers an earlier wording of ${task}.`);
    const shown = isCurrent ? await attempt(path, wanted.covered, leaveOut(path, output)) : [];
    if (shown.length > 0) material.outputs.set(output, shown);
    onFile();
  }
  return material;
}

function wordsOf({ id, prompt, criteria }: Task, blinder: Blinder): Omit<PackTask, 'inputs'> {
  const masked = (text: string): string => blinder.text(text, `the task ${id}`);
  return {
    prompt: masked(prompt),
    criteria: Object.entries(criteria).map(([name, { description = '', scale = {} }]) => ({
      name,
      description: masked(description),
      anchors: Object.entries(scale).map(([score, text]): [number, string] => [Number(score), masked(text)]),
    })),
  };
}
