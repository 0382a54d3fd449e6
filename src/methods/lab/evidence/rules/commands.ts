/** Whether the commands that a dataset names are well formed. None is started here. */
import { nearest } from '../../../../base/nearest.ts';
import { shown, type Problem } from '../../../../base/problem.ts';
import { problemAt, type Entry, type KeyPath } from '../../../../core/dataset/read/entry.ts';
import type { Scan } from '../../../../core/dataset/read/scan.ts';
import type { Filter, Probe } from '../../../../core/dataset/schema/runner.ts';
import type { LabParts } from '../files.ts';

const PLACEHOLDERS = ['{prompt}', '{input}', '{inputs}', '{output}'];

export function* runnerProblems({ tools, scan }: LabParts): Generator<Problem> {
  for (const entry of tools) {
    const { run } = entry.value;
    if (run === undefined) continue;
    yield* commandProblems(run.command, entry, ['run', 'command']);
    yield* probeProblems(run.version, entry, ['run', 'version']);
    if (run.convert) yield* filterProblems(run.convert, scan, entry, ['run', 'convert']);
  }
}

export function* filterProblems(
  { command, version, files = [] }: Filter,
  scan: Scan,
  entry: Entry<unknown>,
  keys: KeyPath,
): Generator<Problem> {
  yield* commandProblems(command, entry, [...keys, 'command']);
  if (version) yield* probeProblems(version, entry, [...keys, 'version']);
  for (const [index, path] of files.entries()) {
    if (!isLabFile(scan, path)) yield problemAt(entry, [...keys, 'files', index], noLabFile(path));
  }
}

/** A scan has files under private/ only while a private task is being run. */
export function isLabFile(scan: Scan, path: string): boolean {
  return /^(lab|private)\//.test(path) && scan.files.has(path);
}

export function noLabFile(path: string): string {
  return `${shown(path)} is no file under lab/. Give its path from the root, like lab/assets/page.txt.`;
}

export function regexFault(pattern: string, flags = ''): string | undefined {
  try {
    new RegExp(pattern, flags);
    return undefined;
  } catch (error) {
    const reason = (error as Error).message.split(': ').at(-1);
    return `${shown(pattern)} is no regular expression: ${reason}. Write it as JavaScript does, without the slashes.`;
  }
}

function* probeProblems({ pattern }: Probe, entry: Entry<unknown>, keys: KeyPath): Generator<Problem> {
  const fault = pattern && regexFault(pattern);
  if (fault) yield problemAt(entry, [...keys, 'pattern'], fault);
}

function* commandProblems(command: string[], entry: Entry<unknown>, keys: KeyPath): Generator<Problem> {
  for (const [index, word] of command.entries()) {
    const fault = index === 0 ? programFault(word) : argumentFault(word);
    if (fault) yield problemAt(entry, [...keys, index], fault);
  }
}

function programFault(word: string): string | undefined {
  if (word.trim() !== '' && !PLACEHOLDERS.some((name) => word.includes(name))) return undefined;
  return `The command starts with ${shown(word)}. Start it with the program's name, and give each argument as an item of its own.`;
}

function argumentFault(word: string): string | undefined {
  if (PLACEHOLDERS.includes(word)) return undefined;
  // Inside a longer argument, such as a script for `sh -c`, a prompt could be read as code.
  const embedded = ['{prompt}', '{inputs}'].find((name) => word.includes(name));
  if (embedded) return `${shown(word)} has ${embedded} inside it. Make ${embedded} an argument of its own.`;
  const meant = /^\{\w+\}$/.test(word) && nearest(word, PLACEHOLDERS, 2);
  return meant ? `Unknown placeholder ${shown(word)}. Did you mean "${meant}"?` : undefined;
}
