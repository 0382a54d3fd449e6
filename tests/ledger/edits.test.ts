/** Edits that would move a score unseen: other expected answers, a merger of tools, and dates in the past. */
import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { diff } from '../../src/core/ledger/diff.ts';
import { METHODS } from '../../src/methods/index.ts';
import { Board, checked, repeated } from '../support/dataset.ts';
import { Folder, jsonLines, sha256 } from '../support/folder.ts';
import { breaches, publishOn, standingsOf } from '../support/ledger.ts';

const TASKS = 'lab/benchmarks/tasks.yaml';
const TODAY = new Date().toISOString().slice(0, 10);
const correct = (data, date, more) =>
  data.write('data/corrections/fix.yaml', { date, reason: 'It was wrong.', ...more });
const textsOf = ({ changes }) => changes.map(({ text }) => text);

describe('expected answers', () => {
  const boardOf = (check) =>
    new Board({ tasks: [1, 2, 3].map(() => ({ checks: { right: { dimension: 'accuracy', ...check } } })) });

  /** Two real programs: A says "red" and B says "blue". */
  async function ranBoth(check, files = {}) {
    const data = boardOf(check);
    for (const [path, content] of Object.entries(files)) data.write(path, content);
    for (const [tool, word] of [
      ['a', 'red'],
      ['b', 'blue'],
    ]) {
      data.tool(tool, { run: { command: ['printf', word], version: ['echo', '1'] } });
      await run(data, tool);
    }
    return data;
  }
  async function run(data, tool) {
    const { exitCode, stderr } = await data.cli('run', tool, '--job', 'job', '--repetitions', '1');
    expect(exitCode, stderr).toBe(0);
  }
  /** As a release that recorded only fingerprints left them. */
  function withoutStatedAnswers(data) {
    for (const path of Object.keys(data.hashes()).filter((name) => name.endsWith('/manifest.json')))
      data.write(path, JSON.stringify({ ...data.json(path), answers: undefined }));
  }
  const scoresOf = async (data) =>
    Object.fromEntries((await data.board()).standings.map(({ tool, score }) => [tool, score]));
  const inTasks = (data) => data.replace(TASKS, /red/g, 'blue');
  const inFile = (data) => data.replace('lab/key.txt', 'red', 'blue');
  const KEY = { 'lab/key.txt': 'red\n' };
  const cat = { command: ['cat', '{output}'], version: ['echo', 'cat 9'] };
  const grep = { command: ['grep', '-c', '-f', 'lab/key.txt', '{output}', '-e', ''] };

  describe.each(['stated', 'only in fingerprints'])('that are %s', (form) => {
    test.each([
      ['a text', { exact: 'red' }, inTasks],
      ['phrases', { contains: ['red'] }, inTasks],
      ['a file', { word_accuracy: { file: 'lab/key.txt' } }, inFile],
      ['a text behind a filter', { regex: 'red', through: cat }, inTasks],
      ["a program's file", { program: grep }, inFile],
    ])('count as missing once %s is rewritten', async (_, check, rewrite) => {
      const data = await ranBoth(check, KEY);
      if (form !== 'stated') withoutStatedAnswers(data);
      const scores = await scoresOf(data);
      expect(scores.a).toBe(100);
      // Neither line endings nor a description are the answer.
      data
        .write('lab/key.txt', 'red\r\n')
        .editYaml(TASKS, ({ tasks }) => (tasks[0].checks.right.description = 'Is it?'));
      expect(await scoresOf(data)).toEqual(scores);
      rewrite(data);
      expect(await scoresOf(data)).toEqual({ a: null, b: null });
    });
  });

  test('that are rewritten to suit one tool need a correction, before and after it runs again', async () => {
    const data = await ranBoth({ exact: 'red' });
    await publishOn(data, TODAY);
    data.editYaml(TASKS, ({ tasks }) =>
      tasks.slice(0, 2).forEach(({ checks }) => (checks.right.exact = 'blue')),
    );
    expect((await diff(data.root, METHODS)).changes.map(({ lacksReason }) => lacksReason)).toEqual([
      true,
      true,
    ]);
    expect(await breaches(data)).toEqual([]);
    await run(data, 'b');
    await expect(publishOn(data, TODAY)).rejects.toThrow(
      /edited expected answers of tasks t1 and t2.*jobs: \[job\]/,
    );

    const [b, a] = standingsOf(await publishOn(correct(data, TODAY, { jobs: ['job'] }), TODAY));
    expect(b).toMatch(/^B .*new run of .*edited expected answers.*correction of .*score 10\.0 → 70\.0/);
    expect(a).toMatch(/^A left the ranking: edited expected answers.*correction of/);
    const board = await data.board();
    expect(board.standings[1]).toMatchObject({ tool: 'a', missing_tasks: ['t1', 't2'], rank: null });
    expect(board.warnings).toEqual([
      expect.stringMatching(/^The expected answers of t1 and t2 have changed/),
    ]);
    expect(await breaches(data)).toEqual([]);

    await run(data, 'a');
    expect(standingsOf(await publishOn(data, TODAY)).join()).toMatch(/A entered the ranking at .*: new run/);
  });

  test('need a correction too where the runs do not say what they were checked against', async () => {
    const data = boardOf({ exact: 'red' });
    await publishOn(data.run('a', checked([1, 1, 1])), '2026-01-01');
    await expect(publishOn(inTasks(data), '2026-01-02')).rejects.toThrow(
      /No standing moved: edited expected answers/,
    );
    await expect(publishOn(data.run('b', checked([0, 0, 0])), '2026-01-02')).rejects.toThrow('jobs: [job]');
  });

  test('may be mended freely until a result is published, and moved to a file at any time', async () => {
    const data = boardOf({ exact: 'red' });
    await publishOn(data.tool('b', { run: { command: ['printf', 'blue'], version: ['echo', '1'] } }), TODAY);
    expect((await publishOn(inTasks(data), TODAY)).id).toBeNull();
    await run(data, 'b');
    await publishOn(data, TODAY);
    data
      .write('lab/key.txt', 'blue')
      .editYaml(TASKS, ({ tasks }) => (tasks[0].checks.right.exact = { file: 'lab/key.txt' }));
    expect((await publishOn(data, TODAY)).id).toBeNull();
  });

  test('of a private task are those of its newest run', async () => {
    const data = boardOf({ exact: 'red' });
    await data.cli('hide', 't1', '--description', 'A colour.', '--reason', 'It would leak.');
    for (const [tool, word] of [
      ['a', 'red'],
      ['b', 'blue'],
    ])
      await run(data.tool(tool, { run: { command: ['printf', word], version: ['echo', '1'] } }), tool);
    await publishOn(data, TODAY);
    await run(data.replace('private/tasks/t1.yaml', 'red', 'blue'), 'b');
    expect((await data.standing('a')).missing_tasks).toEqual(['t1']);
    await expect(publishOn(data, TODAY)).rejects.toThrow('edited expected answers of task t1');
  });
});

const all = (value) => repeated(checked(Array(20).fill(value)), 3);

/** A is 1st, C 2nd and B 3rd. */
async function published() {
  const data = new Board({ tasks: 20 })
    .run('a', all(0.9), { date: '2026-01-02' })
    .run('b', all(0.1))
    .run('c', all(0.5));
  await publishOn(data, '2026-01-05');
  return data;
}

describe('a merger of published tools', () => {
  test('needs a correction, and is told as one', async () => {
    const data = await published();
    data.tool('b', { former_ids: ['a'] }).remove('data/tools/a.yaml');
    await expect(publishOn(data, '2026-01-06')).rejects.toThrow(/merged with A.*tools: \[b\]/);
    await expect(publishOn(correct(data, '2026-01-06', { tools: ['c'] }), '2026-01-06')).rejects.toThrow(
      'merged',
    );
    const edition = await publishOn(correct(data, '2026-01-06', { tools: ['b'] }), '2026-01-06');
    expect(standingsOf(edition)).toEqual([
      'B rose from 3rd to 1st: merged with A, correction of 2026-01-06 (It was wrong), score 19.0 → 91.0',
      'A left the board: merged into B, correction of 2026-01-06 (It was wrong)',
    ]);
    expect(await breaches(data)).toEqual([]);
  });

  test('needs one under a new id too, and so does a split', async () => {
    const data = await published();
    data.tool('d', { former_ids: ['a', 'b'] }).remove('data/tools/a.yaml');
    data.remove('data/tools/b.yaml');
    await expect(publishOn(data, '2026-01-06')).rejects.toThrow('merged with B');
    await publishOn(correct(data, '2026-01-06', { tools: ['d'] }), '2026-01-06');
    data.tool('d', { former_ids: ['b'] }).tool('a');
    await expect(publishOn(data, '2026-01-07')).rejects.toThrow(
      /A entered at 1st with 91\.0: took over evidence of D/,
    );
  });

  test.each(['radar', 'quality'])('needs one under the %s method', async (template) => {
    const data = new Folder(template);
    await publishOn(data, '2026-12-01');
    data
      .editYaml('data/tools/fir.yaml', (tool) => (tool.former_ids = ['cedar']))
      .remove('data/tools/cedar.yaml');
    await expect(publishOn(data, '2026-12-01')).rejects.toThrow(/merged with Cedar.*tools: \[fir\]/);
    const edition = await publishOn(correct(data, '2026-12-01', { tools: ['fir'] }), '2026-12-01');
    expect(edition.changes.flatMap(({ causes }) => causes)).not.toContain('engine');
  });
});

describe('what is dated before the last edition says when it arrived:', () => {
  const ARRIVED = 'arrived after the edition of 2026-01-05, by 2026-01-09)';
  const ratings = jsonLines([
    {
      task: 't1',
      repetition: 1,
      criterion: 'good',
      rater: 'r',
      evaluator_type: 'human',
      score: 3,
      date: '2026-01-03',
    },
  ]);
  const review = {
    id: 'r',
    date: '2026-01-03',
    score: 4,
    verified: true,
    moderation_status: 'approved',
    is_affiliated: false,
  };

  test.each([
    ['a run', (data) => data.run('a', all(0.2), { date: '2026-01-03' }), `new run of 2026-01-03 (${ARRIVED}`],
    [
      'a run that counts for nothing',
      (data) => data.run('a', all(0.2), { date: '2025-12-01' }),
      `new run of 2025-12-01 (${ARRIVED}`,
    ],
    ['a correction', (data) => correct(data, '2026-01-03', { tools: ['a'] }), `(It was wrong) (${ARRIVED}`],
    [
      'ratings',
      (data) =>
        data.write(
          `data/test_runs/2026-01-01-a/ratings/2026-01-03-${sha256(ratings).slice(0, 12)}.jsonl`,
          ratings,
        ),
      `(dated 2026-01-03, but ${ARRIVED}`,
    ],
    [
      'a fact',
      (data) => data.facts('a', [{ item: 'dpa', answer: 'offered' }]),
      `(dated 2026-01-01, but ${ARRIVED}`,
    ],
    [
      'a review',
      (data) => data.write('data/reviews/a.jsonl', jsonLines([review])),
      `new reviews (dated 2026-01-03, but ${ARRIVED}`,
    ],
    [
      'an event',
      (data) => data.tool('a', { events: [{ date: '2026-01-03', kind: 'release', note: 'Version 2.' }] }),
      `(dated 2026-01-03, but ${ARRIVED}`,
    ],
  ])('%s', async (_, add, words) => {
    const category = {
      weights: { accuracy: 8, quality: 1, other: 1 },
      rubrics: { other: { dpa: { offered: 1 } } },
    };
    const data = new Board({ tasks: 20, task: { criteria: { good: 'quality' } }, category }).run(
      'a',
      all(0.9),
    );
    await publishOn(data, '2026-01-05');
    add(data);
    expect(textsOf(await publishOn(data, '2026-01-09')).join('\n')).toContain(words);
  });

  test('a judgment, and an observation that moves no standing', async () => {
    const data = new Folder('quality');
    const source = new Folder('quality');
    const late = [
      'judgments/2026-11-25-cedar-pages-judged.json',
      'observations/2026-11-25-cedar-pages-observed',
    ];
    for (const path of late) data.remove(`data/quality/${path}`);
    await publishOn(data, '2026-12-01');
    for (const path of late)
      cpSync(source.path(`data/quality/${path}`), data.path(`data/quality/${path}`), { recursive: true });
    const text = textsOf(await publishOn(data, '2026-12-02')).join('\n');
    for (const kind of ['judgment', 'observation'])
      expect(text).toContain(
        `new ${kind} of 2026-11-25 (arrived after the edition of 2026-12-01, by 2026-12-02)`,
      );
  });

  test('and what is dated since does not', async () => {
    const data = (await published()).run('b', all(0.2), { date: '2026-01-05' });
    expect(textsOf(await publishOn(data, '2026-01-09')).join()).not.toContain('arrived');
  });
});
