import { expect, test } from 'vitest';
import { METHODS } from '../../src/methods/index.ts';
import { withContext } from '../../src/methods/quality/commands/context.ts';
import { sealSuite } from '../../src/methods/quality/commands/suite.ts';
import { Folder } from '../support/folder.ts';

test.each([
  ['suite.yaml', false, 1],
  ['suite.yaml', true, 0],
  ['private/quality/suite.yaml', false, 0],
])('sealing %s with release: %s warns of git %i times', async (path, release, count) => {
  const tasks = [{ id: 'list', name: 'List', prompt: 'Make a list.', release }];
  const data = new Folder('quality').write(path, { id: 'own', name: 'Own', job: 'web.pages', tasks });
  const remarks = [];
  const { signal } = new AbortController();
  const effects = { date: '2026-12-10', signal, print: () => {}, remark: (line) => remarks.push(line) };
  await withContext(data.root, METHODS, effects, (context) => sealSuite(context, data.path(path)));
  expect(remarks).toEqual(Array(count).fill(expect.stringContaining('git would commit it')));
});
