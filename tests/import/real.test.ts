// @module-tag real-data
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkLinks, textOf } from '../support/links.ts';
import { ImportFolder } from './import-folder.ts';

const REAL = process.env.LEDGERBOARD_REAL_DATA;
const real = (path) => join(REAL, path);
const expected = (set) => JSON.parse(readFileSync(real(`${set}/expected.json`), 'utf8'));

async function imported(format, paths, options = {}) {
  const folder = new ImportFolder();
  const summary = await folder.import(format, paths.map(real), { today: '2099-01-01', ...options });
  return { summary, ...(await folder.board()) };
}

describe("other people's results agree with their published figures", () => {
  test.each([
    ['text-to-image-long.csv', { scale: [0, 1] }],
    ['Text-Guided_IE', { criterion: ['semantic_consistency', 'perceptual_quality'], raterPerFile: true }],
  ])('ImagenHub %s', async (path, options) => {
    const { means, krippendorff_alpha_interval } = expected('imagenhub')[path];
    const { named, agreement, warnings } = await imported('table', [`imagenhub/${path}`], options);
    for (const [criterion, alpha] of Object.entries(krippendorff_alpha_interval))
      expect(agreement[criterion]).toBeCloseTo(alpha, 4);
    for (const [tool, of] of Object.entries(means))
      expect(named[tool].score).toBeCloseTo(50 * (of.semantic_consistency + of.perceptual_quality), 1);
    expect(warnings).toEqual([expect.stringContaining('Raters agree too little')]);
  });

  test('SWE-bench', async () => {
    const { models, models_without_rows } = expected('swebench');
    const { named, reported, leaders } = await imported('swebench', ['swebench/leaderboards.json']);
    for (const [name, { percent_from_rows, published_percent, matches }] of Object.entries(models)) {
      expect(named[name]).toMatchObject({
        score: percent_from_rows,
        stated_total: matches ? null : { stated: published_percent },
      });
      expect(named[name].rank === null).toBe(Math.abs(percent_from_rows - published_percent) > 1);
    }
    expect(reported.map(({ value }) => value)).toEqual(
      Object.values(models_without_rows).map((model) => model.published_percent),
    );
    expect(leaders.length).toBeGreaterThan(1);
  });

  test('SWE-bench, from the plainest command to a whole site', async () => {
    const folder = new ImportFolder();
    for (const call of [
      ['import', 'swebench', real('swebench/leaderboards.json'), '--job', 'x'],
      ['check'],
      ['build'],
    ])
      expect(await folder.cli(...call)).toMatchObject({ exitCode: 0 });
    expect(textOf(folder.read('dist/jobs/x/index.html'))).toMatch(
      /leads with 74\.4, but 2 other tools could be first.*DISPUTED: its source states 52\.8, but the rows give 10\.2.*Not reproduced/,
    );
    expect(checkLinks(folder.path('dist')).broken).toEqual([]);
  });

  test('promptfoo', async () => {
    for (const [file, { providers }] of Object.entries(expected('promptfoo'))) {
      const { named } = await imported('promptfoo', [`promptfoo/${file}`], { poolPrompts: true });
      for (const [name, { passed, total }] of Object.entries(providers))
        expect(named[name].score).toBeCloseTo((100 * passed) / total, 1);
    }
  });

  test('Inspect', async () => {
    for (const [file, { status, scorer, model, accuracy_in_header }] of Object.entries(expected('inspect'))) {
      const board = imported('inspect', [`inspect/${file}`]);
      if (status !== 'success' || !scorer) await expect(board).rejects.toThrow(scorer ? status : 'unscored');
      else
        expect((await board).named[model]).toMatchObject({
          score: 100 * accuracy_in_header,
          stated_total: null,
        });
    }
  });

  test('lm-eval', async () => {
    for (const [file, { model_name, published }] of Object.entries(expected('lm-eval'))) {
      const { named, reported, summary } = await imported('lm-eval', [`lm-eval/${file}`]);
      const totals = Object.values(published)
        .flatMap(Object.entries)
        .filter(([key]) => !key.includes('stderr'));
      expect(reported.map(({ value }) => value).sort()).toEqual(
        totals.map(([, value]) => Number((100 * value).toFixed(2))).sort(),
      );
      expect([named[model_name].score, summary]).toEqual([null, expect.stringContaining('only part')]);
    }
  });

  test('JUnit', async () => {
    for (const [file, { cases, passed, skipped }] of Object.entries(expected('junit'))) {
      const { tasks, standings } = await imported('junit', [`junit/${file}`]);
      expect([tasks, standings[0].missing_tasks.length]).toEqual([cases, skipped]);
      expect(standings[0].score).toBeCloseTo((100 * passed) / (cases - skipped), 1);
    }
  });

  test('Earnings-21', async () => {
    const { named } = await imported('transcripts', ['earnings21/output'], {
      reference: real('earnings21/reference'),
      normalize: 'plain',
    });
    for (const [engine, rate] of Object.entries(expected('earnings21').pooled_wer))
      expect(named[engine].word_errors.rate).toBeCloseTo(rate, 4);
  });
});
