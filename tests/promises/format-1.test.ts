/**
 * Each `fixtures/format-1*` was written and published by earlier code, which also printed its `-scores.json`.
 * Never remake them: every later release must open them as they are.
 */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { verify } from '../../src/core/ledger/verify.ts';
import { score } from '../../src/library/index.ts';
import { METHODS } from '../../src/methods/index.ts';
import { breaches, publishOn } from '../support/ledger.ts';
import { FIXTURES, stored } from './stored.ts';

describe.each([
  ['format-1', 11],
  ['format-1-radar', 10],
  ['format-1-quality', 8],
])('%s', (name, records) => {
  const scores = JSON.parse(readFileSync(`${FIXTURES}/${name}-scores.json`, 'utf8'));

  it('verifies, and recomputes every record', async () => {
    expect(await verify(stored(name).root, METHODS, false)).toMatchObject({
      recomputed: records,
      skipped: [],
    });
  });

  it('scores to the last digit as it did', async () => {
    expect(await score(stored(name).root)).toMatchObject(scores);
  });

  it('has nothing to publish on its own date, and only ageing later', async () => {
    const data = stored(name);
    expect((await publishOn(data, scores.as_of)).id).toBeNull();
    const { changes } = await publishOn(data, '2027-06-30');
    const causes = changes.flatMap((change) => change.causes).filter((cause) => cause !== 'another_tool');
    expect(new Set(causes)).toEqual(new Set(['ageing']));
    expect(await breaches(data)).toEqual([]);
  });
});

it('builds, with its editions byte for byte', async () => {
  const data = stored('format-1');
  expect((await data.cli('build')).exitCode).toBe(0);
  expect(data.hashes('dist/editions')).toMatchObject(data.hashes('data/editions'));
});
