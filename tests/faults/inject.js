/**
 * Preloaded into the real command. It counts the calls that change something below FAULT_FOLDER, and at
 * the call FAULT_AT either kills the process or fills the disk. Or else it lists them in the folder
 * FAULT_NOTES, with copies of what a kill at each would leave.
 */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import process from 'node:process';

const { FAULT, FAULT_AT, FAULT_FOLDER, FAULT_NOTES } = process.env;
const { appendFileSync, existsSync, writeFileSync } = fs;

/** Each function, and which of its arguments is the path that it changes. */
const WRITERS = { writeFile: 0, appendFile: 0, copyFile: 1, mkdir: 0, mkdtemp: 0, rename: 1, rm: 0 };
let count = 0;
let staged = 0;
let isInside = false;

const firstHalf = (content) => content.slice(0, content.length / 2);

function note(name, path, args) {
  appendFileSync(`${FAULT_NOTES}/log`, `${name} ${path}\n`);
  // Inside a scratch folder one step is like another.
  if (/\.ledgerboard-[^/]+\//.test(path) && ++staged !== 3) return;
  fs.cpSync(FAULT_FOLDER, `${FAULT_NOTES}/${count}`, { recursive: true });
  if (name === 'writeFile') writeFileSync(`${FAULT_NOTES}/${count}/${path}`, firstHalf(args[1]));
}

function before(name, args) {
  if (typeof args[WRITERS[name]] !== 'string') return;
  const path = resolve(args[WRITERS[name]]);
  const changesNothing = (name === 'mkdir' && existsSync(path)) || (name === 'rm' && !existsSync(path));
  if (!path.startsWith(FAULT_FOLDER) || changesNothing) return;
  count++;
  if (FAULT_NOTES) note(name, path.slice(FAULT_FOLDER.length + 1), args);
  const at = Number(FAULT_AT ?? Infinity);
  if (count < at) return;
  // A write that fails has made its file, and filled a part of it.
  if (name === 'writeFile') writeFileSync(path, firstHalf(args[1]));
  if (FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
  // The disk stays full. Removing needs no room, and renaming seldom does.
  if (name === 'rm' || (name === 'rename' && count > at)) return;
  throw Object.assign(new Error(`ENOSPC: no space left on device, ${name}`), { code: 'ENOSPC' });
}

function watched(name, real) {
  return (...args) => {
    if (isInside) return real(...args);
    isInside = true;
    try {
      before(name, args);
      return real(...args);
    } finally {
      isInside = false;
    }
  };
}

for (const name of Object.keys(WRITERS)) {
  fs[`${name}Sync`] = watched(name, fs[`${name}Sync`]);
  const promised = watched(name, fs.promises[name]);
  fs.promises[name] = async (...args) => promised(...args);
}
syncBuiltinESMExports();
