import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { IS_FULL } from './extent.ts';
import { fitsInProcess, inProcess } from './in-process.ts';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = `${REPOSITORY}bin/ledgerboard.js`;

/** Runs the real command. It never throws: tests look at the exit code. */
export function ledgerboard(args, options = {}, nodeOptions = []) {
  return execa(process.execPath, [...nodeOptions, BIN, ...args], { reject: false, ...options });
}

/** The same, for a test to which a process is not the point. Only a full run is sure to start one. */
export function command(args) {
  return !IS_FULL && fitsInProcess(args) ? inProcess(args) : ledgerboard(args);
}

/** Runs a command that must succeed, and gives what it printed. With `options`, it runs as a process. */
export async function succeed(args, options) {
  const { exitCode, stdout, stderr } = await (options ? ledgerboard(args, options) : command(args));
  if (exitCode !== 0) throw new Error(`ledgerboard ${args.join(' ')} exited with ${exitCode}:\n${stderr}`);
  return stdout;
}

/** Starts `dev` or `preview` on a free port. */
export async function startServer(args) {
  const child = spawn(process.execPath, [BIN, ...args, '--port', '0']);
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => resolve(/http:\S+/.exec(String(chunk))?.[0]));
    child.on('exit', () => reject(new Error(errors)));
  });
  return { url, errors: () => errors, stop: () => child.kill() };
}

/** Serves a dataset's site. In a full run `preview` builds it, which takes a new process twice as long. */
export async function serveSite({ root }, ...flags) {
  if (!IS_FULL) await succeed(['build', '--root', root, ...flags]);
  return startServer(['preview', '--root', root, ...flags]);
}
