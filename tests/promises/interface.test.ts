// @module-tag sqlite3
/** `fixtures/interface.txt` only ever gains lines. With LEDGERBOARD_PIN=1, this adds those that are new. */
import { readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { REPOSITORY } from '../support/cli.ts';
import { presentInterface } from './interface.ts';

const PINNED = `${REPOSITORY}tests/fixtures/interface.txt`;
const readPinned = () => readFileSync(PINNED, 'utf8').split('\n').filter(Boolean);
let present;

beforeAll(async () => {
  present = await presentInterface();
  if (process.env.LEDGERBOARD_PIN)
    writeFileSync(PINNED, `${[...new Set([...readPinned(), ...present])].sort().join('\n')}\n`);
});

it('keeps every command, flag, field, column and address that it ever had', () => {
  expect(readPinned().filter((line) => !present.includes(line))).toEqual([]);
});

it('has pinned all that it has now', () => {
  const pinned = new Set(readPinned());
  expect(present.filter((line) => !pinned.has(line))).toEqual([]);
});

it('gives an example in the help of every command', () => {
  const commands = present.filter(
    (line) => /^command( [a-z][\w-]*)+$/.test(line) && !line.endsWith(' has an example'),
  );
  expect(commands).toContain('command media push');
  expect(commands.filter((command) => !present.includes(`${command} has an example`))).toEqual([]);
});
