import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { DatasetError, diff, load, score, UsageError } from '../../src/library/index.ts';
import { REPOSITORY } from '../support/cli.ts';
import { Folder } from '../support/folder.ts';

/** A user's project, with the package linked as npm would link it. */
function project() {
  const user = new Folder().write('package.json', '{"type": "module"}');
  mkdirSync(user.path('node_modules'));
  symlinkSync(REPOSITORY, user.path('node_modules/ledgerboard'));
  return user;
}

it('gives what the commands print', async () => {
  const data = new Folder('demo');
  const printed = async (...args) => JSON.parse((await data.cli(...args, '--as-of', '2026-12-01')).stdout);
  expect(await score(data.root, { asOf: '2026-12-01' })).toEqual(await printed('score', '--json'));
  expect(await diff(data.root, { asOf: '2026-12-01' })).toEqual(await printed('diff', '--format', 'json'));
});

it('loads runs as their files have them, under the present id of their tool', async () => {
  const data = new Folder('demo');
  data.write('data/tools/fir-2.yaml', `${data.read('data/tools/fir.yaml')}former_ids: [fir]\n`);
  data.remove('data/tools/fir.yaml');
  const lines = data.read('data/test_runs/2026-11-26-fir/results.jsonl').trim().split('\n');
  expect((await load(data.root)).runs.at(-1)).toMatchObject({
    tool: 'fir-2',
    date: '2026-11-26',
    results: lines.map((line) => JSON.parse(line)),
  });
});

it('throws the problems of wrong data, and refuses a date that is none', async () => {
  const data = new Folder('demo').replace('data/tools/fir.yaml', 'name:', 'nane:');
  const error = await load(data.root).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DatasetError);
  expect(error.problems[0]).toMatchObject({ path: 'data/tools/fir.yaml', line: 1 });
  for (const asOf of ['03/04/2026', 'soon', new Date(0)])
    await expect(score(data.root, { asOf })).rejects.toThrow(UsageError);
});

it('runs the example in its guide, whose types need no other package', async () => {
  const user = project();
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(`${REPOSITORY}docs/library.md`, 'utf8'));
  const source = example.replaceAll("'my-board'", JSON.stringify(new Folder('demo').root));
  user.write('example.js', source);
  const inUser = execa({ cwd: user.root });
  expect((await inUser`node example.js`).stdout).toMatch(/^10 tools, 10 runs\nnotes\.batch birch/);

  const misuse =
    "// @ts-expect-error A score may be null.\n(await score('.')).jobs[0].standings[0].score.toFixed();";
  user.write('example.ts', `${source}\n${misuse}\n`);
  const flags = '--noEmit --strict --skipDefaultLibCheck --module nodenext --target es2023'.split(' ');
  await inUser(process.execPath, [`${REPOSITORY}node_modules/typescript/bin/tsc`, ...flags, 'example.ts']);
});

it('lists one mistake once', async () => {
  const path = 'lab/methodologies/sample-1.0.yaml';
  const data = new Folder('demo').replace(path, /category: \w+/, 'category: nowhere');
  const { problems } = await load(data.root).catch((thrown) => thrown);
  expect(problems.filter(({ message }) => message.startsWith('Unknown category'))).toHaveLength(1);
});
