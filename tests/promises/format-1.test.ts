/**
 * `fixtures/format-1` was written and published by earlier code, which also printed `format-1-scores.json`.
 * Never remake either: every later release must open them as they are.
 */
import { cpSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { REPOSITORY } from '../support/cli.ts';
import { Folder } from '../support/folder.ts';
import { publishOn } from '../support/ledger.ts';

const FIXTURES = `${REPOSITORY}tests/fixtures`;
const SCORES = JSON.parse(readFileSync(`${FIXTURES}/format-1-scores.json`, 'utf8'));

function stored() {
  const data = new Folder();
  cpSync(`${FIXTURES}/format-1`, data.root, { recursive: true });
  return data;
}

it('verifies, and recomputes every record', async () => {
  const { exitCode, stdout } = await stored().cli('verify');
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^11 records follow from the evidence\.$/m);
});

it('scores to the last digit as it did', async () => {
  expect(JSON.parse((await stored().cli('score', '--json')).stdout)).toMatchObject(SCORES);
});

it('has nothing to publish on its own date, and only ageing later', async () => {
  const data = stored();
  expect((await publishOn(data, SCORES.as_of)).id).toBeNull();
  const { changes } = await publishOn(data, '2027-04-30');
  expect(
    new Set(changes.flatMap(({ causes }) => causes).filter((cause) => cause !== 'another_tool')),
  ).toEqual(new Set(['ageing']));
  expect((await data.cli('verify')).exitCode).toBe(0);
});

it('builds, with its editions byte for byte', async () => {
  const data = stored();
  expect((await data.cli('build')).exitCode).toBe(0);
  expect(data.hashes('dist/editions')).toMatchObject(data.hashes('data/editions'));
});
