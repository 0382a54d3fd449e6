import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withStaging } from '../../src/base/safe-write.ts';
import { RunWriter } from '../../src/methods/lab/evidence/run-writer.ts';
import { makeLab } from './lab.ts';

const DESCRIPTION = {
  ...{ tool: 'parrot', date: '2026-01-02', plan: null, model: null, prompts: { t1: 'a'.repeat(64) } },
  ...{ inputs: {}, check_versions: {}, environment: {} },
};

function write({ root }, name, checks = {}) {
  return withStaging(root, (staging) => {
    const writer = new RunWriter(staging);
    const output = writer.addOutput('a.txt', 'text');
    writer.addResults([{ task: 't1', repetition: 1, outcome: 'ok', metrics: {}, checks, output }]);
    return writer.seal(root, name, DESCRIPTION);
  });
}

test('a later run always sorts later, past ten runs and past a deleted one', async () => {
  const lab = makeLab();
  const ids = [];
  for (let count = 0; count < 11; count++) ids.push(await write(lab, 'day'));
  rmSync(join(lab.root, 'data/test_runs', ids[1]), { recursive: true });
  ids.push(await write(lab, 'day'));
  expect([...new Set(ids)].sort()).toEqual(ids);
  expect((await lab.load()).runs).toHaveLength(11);
});

test('a long name still gives valid ids', async () => {
  const lab = makeLab();
  await write(lab, 'x'.repeat(200));
  await write(lab, 'x'.repeat(200));
  expect((await lab.load()).runs).toHaveLength(2);
});

test('a run that could not be read again is not written', async () => {
  const lab = makeLab();
  await expect(write(lab, 'day', { c: 85 })).rejects.toThrow('checks.c is 85');
  await expect(write(lab, '../outside')).rejects.toThrow('must be an id');
  expect(lab.traces()).toEqual([]);
});
