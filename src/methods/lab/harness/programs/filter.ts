import { writeFileSync } from 'node:fs';
import { shown } from '../../../../base/problem.ts';
import type { Filter } from '../../../../core/dataset/schema/runner.ts';
import type { Task } from '../../evidence/schema/task.ts';
import { LabFault } from '../fault.ts';
import { prepare } from './arguments.ts';
import { describeExit, execute } from './execute.ts';
import type { Workspace } from './workspace.ts';

const DEFAULT_SECONDS = 60;

export interface ToolOutput {
  bytes: Buffer;
  /** The ending of its file's name. */
  type: string;
}

/** Hands an output to one of the lab's own programs, as {output} or else on standard input. */
export async function runFilter(
  workspace: Workspace,
  filter: Filter,
  task: Task,
  output: ToolOutput,
): Promise<Buffer> {
  const { command, outputFile } = prepare(workspace, filter.command, task, output.type);
  if (outputFile) writeFileSync(outputFile, output.bytes);
  const stdin = outputFile ? undefined : output.bytes;
  const execution = await execute(workspace, { command, stdin, seconds: filter.timeout ?? DEFAULT_SECONDS });
  if (execution.exitCode === 0) return execution.stdout;
  throw new LabFault(
    `On the task ${task.id}, ${shown(filter.command)} ${describeExit(execution, workspace.root)} That is no fault of the tool: mend the command, so that it succeeds on any output.`,
  );
}
