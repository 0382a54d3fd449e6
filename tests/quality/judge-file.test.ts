import { expect, test } from 'vitest';
import { METHODS } from '../../src/methods/index.ts';
import { withContext } from '../../src/methods/quality/commands/context.ts';
import { openJudge } from '../../src/methods/quality/commands/judge/open-judge.ts';
import { Folder } from '../support/folder.ts';

const api = { provider: 'openai-compatible', url: 'https://judge.example/v1', model: 'local' };

test("a judge's instructions are warned of where git would commit them", async () => {
  const data = new Folder('quality');
  const remarks = [];
  const effects = { date: '2026-12-01', signal: new AbortController().signal, print() {} };
  data.write('plain.yaml', { api });
  for (const path of ['private/judge.yaml', 'judge.yaml'])
    data.write(path, { api, instructions: 'Be strict.' });
  await withContext(
    data.root,
    METHODS,
    { ...effects, remark: (line) => remarks.push(line) },
    async (context) => {
      for (const path of ['plain.yaml', 'private/judge.yaml', 'judge.yaml'])
        await openJudge(context, data.path(path));
    },
  );
  expect(remarks).toEqual([
    `${data.path('judge.yaml')} holds private instructions, and git would commit it. Move it to private/.`,
  ]);
});
