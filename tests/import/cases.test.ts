import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { command, REPOSITORY, succeed } from '../support/cli.ts';
import { Folder } from '../support/folder.ts';

const CASES = `${REPOSITORY}tests/fixtures/import-cases`;
const ascending = (scores) => scores.toSorted((a, b) => a - b);

test.each(readdirSync(CASES))('%s', async (name) => {
  const folder = join(CASES, name);
  const expected = JSON.parse(readFileSync(join(folder, 'case.json'), 'utf8'));
  const board = new Folder();
  const root = ['--root', board.path('board')];
  const args = expected.import.map((word) =>
    readdirSync(folder).includes(word.split('/')[0]) ? join(folder, word) : word,
  );
  const { exitCode, stderr } = await command(['import', ...args, '--job', 'job', ...root]);
  if (expected.refusal_names && (exitCode !== 0 || !expected.scores)) {
    expect([exitCode, readdirSync(board.root)]).toEqual([1, []]);
    for (const word of expected.refusal_names) expect(stderr.replaceAll(folder, '')).toContain(word);
    return;
  }
  expect({ exitCode, stderr }).toMatchObject({ exitCode: 0 });
  const [{ standings, reported }] = JSON.parse(await succeed(['score', '--json', ...root])).jobs;
  const scores = standings.flatMap(({ score }) => score ?? []);
  expect(ascending(scores.length > 0 ? scores : reported.map(({ value }) => value))).toEqual(
    ascending(expected.scores),
  );
  if (expected.printed)
    expect(await succeed(['score', ...root])).toMatch(new RegExp(`\\s${expected.printed}\\s`));
});
