import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = `${REPOSITORY}bin/ledgerboard.js`;

/** Runs the real command. It never throws: tests look at the exit code. */
export function ledgerboard(args, options = {}, nodeOptions = []) {
  return execa(process.execPath, [...nodeOptions, BIN, ...args], { reject: false, ...options });
}

/** Runs a command that must succeed, and gives what it printed. */
export async function succeed(args, options = {}) {
  return (await ledgerboard(args, { reject: true, ...options })).stdout;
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
