/** Finds out, before anything is measured, whether a program is there and which version it is. */
import { statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { shown } from '../../../../base/problem.ts';
import type { Probe } from '../../../../core/dataset/schema/runner.ts';
import { Secrets } from '../../../../services/secrets/secrets.ts';
import { anonymous } from '../anonymous.ts';
import { LabFault, withinTimeLimit } from '../fault.ts';
import { describeExit, execute } from './execute.ts';
import type { Workspace } from './workspace.ts';

const PROBE_SECONDS = 30;
const LONGEST_VERSION = 200;

export interface Program {
  command: string[];
  version?: Probe | undefined;
}

/** The program's version, or null if it has no command for that. */
export async function probe(workspace: Workspace, { command, version }: Program): Promise<string | null> {
  assertInstalled(workspace.root, command);
  if (version === undefined) return null;
  assertInstalled(workspace.root, version.command);
  const execution = await execute(workspace, { command: version.command, seconds: PROBE_SECONDS });
  const asked = `The version command ${shown(version.command)}`;
  if (execution.exitCode !== (version.exit_code ?? 0)) {
    throw new LabFault(
      `${asked} ${describeExit(execution, workspace.root)} So the program counts as not installed. Install it, or correct the command.`,
    );
  }
  const printed = new Secrets().mask(`${execution.stdout.toString()}\n${execution.stderr}`.trim());
  const match = withinTimeLimit(() => new RegExp(version.pattern ?? '.+').exec(printed));
  const found = (match?.[1] ?? match?.[0])?.trim();
  if (!found) throw new LabFault(`${asked} printed ${shown(printed)}, which holds no version. Correct it.`);
  return anonymous(found, workspace.root).slice(0, LONGEST_VERSION);
}

function assertInstalled(root: string, [program = '']: string[]): void {
  const folders = /[\\/]/.test(program) ? [''] : (process.env.PATH ?? '').split(delimiter);
  const endings = ['', ...(process.env.PATHEXT?.split(delimiter) ?? [])];
  if (folders.some((folder) => endings.some((ending) => isFile(resolve(root, folder, program + ending)))))
    return;
  const remedy = /\s/.test(program)
    ? 'No shell reads the command, so give each argument as an item of its own.'
    : 'Install it, or correct the command.';
  throw new LabFault(`${shown(program)} is not installed. ${remedy}`);
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
