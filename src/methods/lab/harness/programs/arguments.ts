import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Task } from '../../evidence/schema/task.ts';
import { LabFault } from '../fault.ts';
import type { Workspace } from './workspace.ts';

export interface Prepared {
  command: string[];
  /** Where {output} points, if the command has it. */
  outputFile: string | undefined;
}

/**
 * Fills in a command's placeholders, in a scratch folder that holds nothing from an earlier call. Inputs
 * are copies, since some programs edit in place. Paths are relative, since some print them.
 */
export function prepare({ root, staging }: Workspace, command: string[], task: Task, type: string): Prepared {
  const scratch = join(staging, 'work');
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch);
  const uses = (placeholder: string): boolean => command.some((word) => word.includes(placeholder));
  if (uses('{input}')) onlyInput(task);
  const inputs = (uses('{input}') || uses('{inputs}') ? task.inputs : []).map((path) => {
    const copy = join(scratch, path);
    mkdirSync(dirname(copy), { recursive: true });
    copyFileSync(join(root, path), copy);
    return relative(root, copy);
  });
  const outputFile = join(scratch, `output.${type}`);
  const paths: Record<string, string | undefined> = { input: inputs[0], output: relative(root, outputFile) };
  return {
    // One pass, so that nothing that was filled in is taken for a placeholder.
    command: command.flatMap((word) => {
      if (word === '{prompt}') return task.prompt;
      if (word === '{inputs}') return inputs;
      return word.replace(/\{(input|output)\}/g, (_placeholder, name: string) => paths[name] as string);
    }),
    outputFile: uses('{output}') ? outputFile : undefined,
  };
}

/** Handing over the first of several inputs would fail the tool for what it never saw. */
export function onlyInput({ id, inputs }: Task): string {
  if (inputs.length === 1) return inputs[0] as string;
  throw new LabFault(
    `The command takes one input, but the task ${id} has ${inputs.length}. Give the task one, or use {inputs}.`,
  );
}
