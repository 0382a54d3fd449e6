import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shown, type Place } from '../../../base/problem.ts';
import type { ToolEntry } from '../../../core/dataset/parts.ts';
import { problemAt } from '../../../core/dataset/read/entry.ts';
import type { Runner } from '../../../core/dataset/schema/runner.ts';
import type { Task } from '../evidence/schema/task.ts';
import { withoutPaths } from './anonymous.ts';
import type { Adapter, Attempt } from './attempt.ts';
import { withPlace, LabFault } from './fault.ts';
import { onlyInput, prepare } from './programs/arguments.ts';
import { describeExit, execute } from './programs/execute.ts';
import { runFilter } from './programs/filter.ts';
import { isFile, probe } from './programs/probe.ts';
import type { Workspace } from './programs/workspace.ts';

/** How shells, `env` and the dynamic linker say that what they were to start is not there. */
const NOT_FOUND = 127;

/** A tool that is a program on this machine. */
export async function commandLineAdapter(
  workspace: Workspace,
  tool: ToolEntry,
  runner: Runner,
): Promise<Adapter> {
  const at = (...keys: string[]): Place => problemAt(tool, ['run', ...keys], '');
  const published = (command: string[]): string[] =>
    command.map((word) => withoutPaths(word, workspace.root));
  const { convert } = runner;
  const model = await withPlace(at(), () => probe(workspace, runner));
  const converter = convert && {
    command: published(convert.command),
    version: await withPlace(at('convert'), () => probe(workspace, convert)),
  };
  return {
    model,
    settings: { command: published(runner.command), timeout_s: runner.timeout, convert: converter },
    attempt: async (task) => {
      const attempt = await withPlace(at('command'), () => start(workspace, runner, task));
      if (attempt.outcome !== 'ok' || !convert) return attempt;
      const bytes = await withPlace(at('convert'), async () => {
        const converted = await runFilter(workspace, convert, task, attempt.output);
        if (converted.length > 0 || attempt.output.bytes.length === 0) return converted;
        throw new LabFault(`${shown(convert.command)} printed nothing. Make it print the converted file.`);
      });
      return { ...attempt, output: { bytes, type: convert.to } };
    },
  };
}

async function start(workspace: Workspace, runner: Runner, task: Task): Promise<Attempt> {
  const { root } = workspace;
  const { command, outputFile } = prepare(workspace, runner.command, task, runner.output);
  const stdin =
    runner.stdin === 'input' ? readFileSync(join(root, onlyInput(task))) : runner.stdin && task.prompt;
  const execution = await execute(workspace, { command, stdin, outputFile, seconds: runner.timeout });
  const { exitCode, stopped } = execution;
  const metrics = { latency_ms: Number(execution.milliseconds.toFixed(1)) };

  if (exitCode === NOT_FOUND) {
    throw new LabFault(
      `${shown(runner.command)} ${describeExit(execution, root)} That code means that something it needs is not installed. Install it.`,
    );
  }
  if (exitCode !== 0) {
    const refused = exitCode !== undefined && exitCode === runner.refusal_exit_code;
    const outcome = stopped === 'timeout' ? 'timeout' : refused ? 'refused' : 'failed';
    return { outcome, metrics, error: `The program ${describeExit(execution, root)}` };
  }
  const bytes = outputFile ? isFile(outputFile) && readFileSync(outputFile) : execution.stdout;
  // Empty text is a poor answer, but an empty sound or picture is not a valid file.
  if (!bytes || (bytes.length === 0 && runner.output !== 'txt'))
    return {
      outcome: 'failed',
      metrics,
      error: `The program wrote no output, and ${describeExit(execution, root)}`,
    };
  return { outcome: 'ok', metrics, output: { bytes, type: runner.output } };
}
