import { expect, test } from 'vitest';
import { initDataset } from '../../src/core/init/init.ts';
import { ownDependency } from '../../src/core/init/own-dependency.ts';
import { METHODS } from '../../src/methods/index.ts';
import { Folder } from '../support/folder.ts';

const GIT = 'git+https://git.example/lab/ledgerboard.git#v1';

test.each([
  [{ dependencies: { ledgerboard: GIT } }, GIT],
  [{ devDependencies: { ledgerboard: 'file:packs/ledgerboard.tgz' } }, 'file:../packs/ledgerboard.tgz'],
  [{}, 'file:../node_modules/ledgerboard'],
])('a new dataset depends on what Ledgerboard was installed from: %j', (project, dependency) => {
  const home = new Folder().write('package.json', JSON.stringify(project));
  expect(ownDependency(home.path('board'), home.path('node_modules/ledgerboard/'))).toBe(dependency);
});

test('an init that was cut short is finished, but a file that differs is never overwritten', async () => {
  const data = new Folder();
  await initDataset(data.root, 'starter', METHODS);
  const whole = data.hashes();
  await expect(initDataset(data.root, 'starter', METHODS)).rejects.toThrow('has ledgerboard.yaml already');

  for (const path of ['ledgerboard.yaml', 'data/tools']) data.remove(path);
  await initDataset(data.root, 'starter', METHODS);
  expect(data.hashes()).toEqual(whole);

  data.remove('ledgerboard.yaml');
  const edited = Object.keys(whole).find((path) => path.startsWith('lab/'));
  await expect(initDataset(data.write(edited, 'mine').root, 'starter', METHODS)).rejects.toThrow(
    'has lab already',
  );
  expect(data.read(edited)).toBe('mine');
});
