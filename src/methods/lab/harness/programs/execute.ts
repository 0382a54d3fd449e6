/** The one place where a program that a dataset names is started. */
import { statSync } from 'node:fs';
import { execa } from 'execa';
import { inMebibytes } from '../../../../base/limits.ts';
import { shown } from '../../../../base/problem.ts';
import { Secrets } from '../../../../services/secrets/secrets.ts';
import { anonymous } from '../anonymous.ts';
import { LabFault } from '../fault.ts';
import { killGroup } from './kill-group.ts';
import type { Workspace } from './workspace.ts';

const LARGEST_OUTPUT = 32 * 1024 * 1024;
const KEPT_STDERR = 16 * 1024;
const QUOTED_LENGTH = 500;
const POLL_MS = 200;

export interface Call {
  command: string[];
  stdin?: string | Uint8Array | undefined;
  seconds: number;
  /** The file that it writes in place of standard output, which is then ignored. */
  outputFile?: string | undefined;
}

export interface Execution {
  /** Why it was stopped, if it did not end by itself. */
  stopped?: 'timeout' | 'too_large' | undefined;
  exitCode: number | undefined;
  /** What happened, as the end of a sentence: "exited with code 3". */
  ending: string;
  stdout: Buffer;
  stderr: string;
  milliseconds: number;
}

export async function execute(workspace: Workspace, call: Call): Promise<Execution> {
  workspace.signal.throwIfAborted();
  const [program = '', ...args] = call.command;
  if (call.command.some((word) => word.includes('\0')))
    throw new LabFault('An argument holds the character NUL, which none can. Use "stdin: prompt".');
  const started = performance.now();
  const child = execa(program, args, {
    cwd: workspace.root,
    input: call.stdin ?? '',
    // A process group of its own, so that its children can be ended with it.
    detached: process.platform !== 'win32',
    encoding: 'buffer',
    buffer: false,
    reject: false,
  });
  const { pid } = child;
  if (pid === undefined) throw notStarted(program, (await child).code);
  workspace.watch(pid);

  let stopped: Execution['stopped'];
  let ended: number | undefined;
  const kill = (): void => killGroup(pid);
  const stop = (reason: Execution['stopped']): void => {
    stopped ??= reason;
    if (ended === undefined) kill();
  };
  const pieces: Buffer[] = [];
  let size = 0;
  let stderr = Buffer.alloc(0);
  child.stdout.on('data', (piece: Buffer) => {
    if (call.outputFile) return;
    size += piece.length;
    if (size > LARGEST_OUTPUT) stop('too_large');
    else pieces.push(piece);
  });
  child.stderr.on(
    'data',
    (piece: Buffer) => (stderr = Buffer.concat([stderr, piece]).subarray(-KEPT_STDERR)),
  );
  const weighFile = (): void => {
    const file = call.outputFile ? statSync(call.outputFile, { throwIfNoEntry: false }) : undefined;
    if (file && file.size > LARGEST_OUTPUT) stop('too_large');
  };
  const poll = setInterval(weighFile, POLL_MS);
  let deadline = setTimeout(() => stop('timeout'), call.seconds * 1000);
  workspace.signal.addEventListener('abort', kill);
  child.once('exit', () => {
    ended = performance.now();
    clearTimeout(deadline);
    kill();
    // A child that left the group could hold the pipes open for ever.
    deadline = setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy()), 1000);
  });

  await child;
  clearInterval(poll);
  clearTimeout(deadline);
  workspace.signal.removeEventListener('abort', kill);
  workspace.watch(0);
  workspace.signal.throwIfAborted();
  weighFile();
  const endings = {
    timeout: `was stopped after ${call.seconds} s`,
    too_large: `wrote more than ${inMebibytes(LARGEST_OUTPUT)}`,
    itself: child.signalCode ? `was ended by ${child.signalCode}` : `exited with code ${child.exitCode}`,
  };
  return {
    stopped,
    exitCode: stopped ? undefined : (child.exitCode ?? undefined),
    ending: endings[stopped ?? 'itself'],
    stdout: Buffer.concat(pieces),
    // Truncation may have split a secret, and the remainder could be too short for masking to recognise.
    stderr: stderr.length < KEPT_STDERR ? stderr.toString() : stderr.toString().replace(/^\S{0,200}/, ''),
    milliseconds: (ended ?? performance.now()) - started,
  };
}

/** How a program ended, with the end of its stderr, made safe to publish. */
export function describeExit({ ending, stderr }: Execution, root: string): string {
  const said = anonymous(new Secrets().maskError(stderr), root).replace(/\s+/g, ' ').trim();
  if (said === '') return `${ending}.`;
  return `${ending}, saying "${said.length > QUOTED_LENGTH ? `…${said.slice(-QUOTED_LENGTH)}` : said}".`;
}

function notStarted(program: string, code: string | undefined): LabFault {
  const remedy =
    code === 'E2BIG'
      ? 'Its arguments are too long: use "stdin: prompt".'
      : 'See that it is installed and executable.';
  return new LabFault(`${shown(program)} could not be started (${code ?? 'no reason given'}). ${remedy}`);
}
