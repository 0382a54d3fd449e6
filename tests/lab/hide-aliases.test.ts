import { group } from 'd3-array';
import { expect, test } from 'vitest';
import { hideTask } from '../../src/methods/lab/evidence/private/hide.ts';
import { Folder } from '../support/folder.ts';

const COVER = { description: 'Hidden.', reason: 'A test.' };

test("the first task of each of the catalogue's files can be hidden, and the others stay the same", async () => {
  const data = new Folder('lab');
  const dataset = await data.load();
  const firsts = [...group(dataset.tasks, ({ path }) => path).values()].map(([{ value }]) => value.id);
  for (const id of firsts) hideTask(dataset, id, COVER);

  const others = ({ tasks }) => tasks.map(({ value }) => value).filter(({ id }) => !firsts.includes(id));
  const after = await data.load();
  expect(others(after)).toEqual(others(dataset));
  expect(after.tasks.filter(({ value }) => value.prompt === 'Hidden.')).toHaveLength(39);
});

test.each([
  ['prompt: &shared Secret', 'prompt: *shared'],
  ['prompt: A, checks: {c: &shared {dimension: accuracy, exact: b}}', 'prompt: B, checks: {c: *shared}'],
])('a secret that another task repeats is refused: %s', async (first, second) => {
  const text = `tasks:\n  - {id: one, jobs: [], ${first}}\n  - {id: two, jobs: [], ${second}}\n`;
  const data = new Folder('starter').write('lab/benchmarks/more.yaml', text);
  const dataset = await data.load();
  expect(() => hideTask(dataset, 'one', COVER)).toThrow('would stay public');
  expect(data.read('lab/benchmarks/more.yaml')).toBe(text);
});
