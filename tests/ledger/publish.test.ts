import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { diff } from '../../src/core/ledger/diff.ts';
import { publish } from '../../src/core/ledger/publish.ts';
import { saysTheSame } from '../../src/core/ledger/records/agrees.ts';
import { recordSchemas } from '../../src/core/ledger/records/schemas.ts';
import { loadEngines } from '../../src/core/method.ts';
import { METHODS } from '../../src/methods/index.ts';
import { freeze } from '../../src/site/freeze.ts';
import { ledgerboard } from '../support/cli.ts';
import { Board, checked, methodologyOf, repeated } from '../support/dataset.ts';
import { Folder, jsonLines, sha256 } from '../support/folder.ts';
import { breaches, otherRelease, publishOn, standingsOf } from '../support/ledger.ts';

const TASKS = 'lab/benchmarks/tasks.yaml';
const all = (value) => repeated(checked(Array(20).fill(value)), 3);
const correction = (data, more) =>
  data.write('data/corrections/fix.yaml', { date: '2026-01-02', reason: 'It was wrong.', ...more });

/** A is 1st with 91, B 2nd with 55, and C untested. */
async function published(options = {}) {
  const data = new Board({ tasks: 20, category: { retest_days: 10 }, ...options })
    .run('a', all(0.9))
    .run('b', all(0.5))
    .tool('c');
  await publishOn(data, '2026-01-01');
  return data;
}

it('writes nothing on a day when results only grow older, and an edition on a day when they turn', async () => {
  const data = await published();
  const before = data.hashes();
  expect((await publishOn(data, '2026-01-11')).id).toBeNull();
  expect(data.hashes()).toEqual(before);
  expect(standingsOf(await publishOn(data, '2026-01-12'))[0]).toBe(
    'A turned STALE: ageing since the test of 2026-01-01, confidence high → medium',
  );
  expect((await publishOn(data, '2026-01-21')).id).toBeNull();
  expect(standingsOf(await publishOn(data, '2026-01-22'))[0]).toMatch(/^A left the ranking: ageing/);
  expect((await data.score()).asOf).toBe('2026-01-22');
});

it("chains a second edition of the day to the first, and refreezes no rival's page", async () => {
  const data = (await published()).run('a', all(0.1), { id: 'again' });
  expect(standingsOf(await publishOn(data, '2026-01-01'))).toEqual([
    'B rose from 2nd to 1st: the move of A',
    'A fell from 1st to 2nd: new run of 2026-01-01, score 91.0 → 19.0',
  ]);
  const edition = data.json('data/editions/2026-01-01-2/edition.json');
  expect(edition.previous).toBe(sha256(data.read('data/editions/2026-01-01/edition.json')));
  expect([Object.keys(edition.records), Object.keys(edition.inputs)]).toEqual([
    ['jobs/job', 'tools/a'],
    ['runs/again/manifest.json'],
  ]);
  expect(data.read('data/exports/jobs/job.json')).toBe(
    data.read('data/editions/2026-01-01-2/jobs/job/record.json'),
  );
  expect(await breaches(data)).toEqual([]);
});

it('gives the same bytes in any folder, with other line endings, and without affiliate data', async () => {
  const [one, other] = [new Folder('demo'), new Folder('demo')];
  other.remove('data/affiliate_programs.yaml');
  for (const path of Object.keys(other.hashes()).filter((name) => /\.yaml$|reviews/.test(name)))
    other.replace(path, /\n/g, '\r\n');
  await publishOn(one, '2026-12-01');
  await ledgerboard(['publish', '--as-of', '2026-12-01', '--root', other.root], {
    env: { TZ: 'Asia/Tokyo', LC_ALL: 'de_DE.UTF-8' },
  });
  for (const folder of ['data/editions', 'data/exports'])
    expect(other.hashes(folder)).toEqual(one.hashes(folder));

  const frozen = Object.keys(one.hashes('data/editions'))
    .map((path) => one.read(`data/editions/${path}`))
    .join('');
  expect(frozen).toContain(sha256('You can switch off model training in the settings.'));
  expect(frozen).not.toMatch(
    /switch off model training|Invented rating|Invented output|ref=sample|<script|(href|src)="\//,
  );
});

describe('finds the cause', () => {
  const rating = (score, more) => ({
    task: 't1',
    repetition: 1,
    criterion: 'good',
    rater: 'r',
    evaluator_type: 'human',
    score,
    ...more,
  });
  const review = {
    id: 'r',
    date: '2026-01-02',
    score: 4,
    use_case: 'job',
    verified: true,
    moderation_status: 'approved',
    is_affiliated: false,
  };
  const later = jsonLines([rating(3, { date: '2026-01-02' })]);
  const category = {
    weights: { accuracy: 8, quality: 1, other: 1 },
    rubrics: { other: { dpa: { offered: 1 } } },
  };

  it.each([
    [
      'new_ratings',
      (data) =>
        data.write(
          `data/test_runs/2026-01-01-a/ratings/2026-01-02-${sha256(later).slice(0, 12)}.jsonl`,
          later,
        ),
      /new ratings.*Quality none → 3\.0/,
    ],
    [
      'fact',
      (data) => data.facts('a', [{ item: 'dpa', answer: 'offered' }]),
      /new facts on "Dpa", Other none → 10\.0/,
    ],
    [
      'reviews',
      (data) => data.write('data/reviews/a.jsonl', jsonLines([review])),
      /new reviews, community score none → 40\.0/,
    ],
    [
      'tasks',
      (data) => data.editYaml(TASKS, ({ tasks }) => tasks.push({ ...tasks[0], id: 'extra' })),
      /new task extra, status TESTED → PARTIALLY TESTED/,
    ],
    [
      'correction',
      (data) => correction(data, { withdraws: ['2026-01-01-a'] }),
      /lost its score of 91\.0: correction of 2026-01-02 \(It was wrong\)/,
    ],
    [
      'details',
      (data) => data.tool('a', { status: 'discontinued' }),
      /left the board: it is now discontinued/,
    ],
    [
      'methodology',
      (data) =>
        data.write(
          'lab/methodologies/m-2.yaml',
          methodologyOf({ version: '2', effective: '2026-01-02', floor: 0, category }),
        ),
      /methodology m-2, score 91\.0 → 90\.0/,
    ],
  ])('%s', async (cause, change, text) => {
    const data = await published({ task: { criteria: { good: 'quality' } }, category });
    change(data);
    expect(await breaches(data)).toEqual([]);
    const { changes } = await publishOn(data, '2026-01-02');
    expect(changes.find(({ tool }) => tool === 'a')).toMatchObject({
      causes: [cause],
      text: expect.stringMatching(text),
    });
    expect(await breaches(data)).toEqual([]);
  });
});

it('names ageing beside a new run that leaves the result as old as it was', async () => {
  const data = (await published()).run('a', repeated(checked([0.9]), 3), { date: '2026-01-12' });
  expect(standingsOf(await publishOn(data, '2026-01-12'))[0]).toMatch(
    /^A turned STALE: new run of 2026-01-12, ageing since the test of 2026-01-01/,
  );
});

it('names the rival that cost a tool its rank while its own score rose, and no bystander', async () => {
  const data = (await published()).run('b', all(0.52), { id: 'b2' }).run('c', all(0.7)).run('d', all(0.1));
  expect(standingsOf(await publishOn(data, '2026-01-01'))).toContain(
    'B fell from 2nd to 3rd: new run of 2026-01-01, the move of C, score 55.0 → 56.8',
  );
});

it('seals an erratum in an edition of its own, and lets a correction outlive its tool', async () => {
  const data = correction(await published(), { erratum: 'm-1' });
  expect((await publishOn(data, '2026-01-02')).changes).toMatchObject([
    { record: 'corrections/fix', causes: ['correction'] },
  ]);
  await publishOn(
    data.write('data/corrections/c.yaml', { date: '2026-01-03', reason: 'Its name.', tools: ['c'] }),
    '2026-01-03',
  );
  data.remove('data/tools/c.yaml');
  expect([(await publishOn(data, '2026-01-04')).id, await breaches(data)]).toEqual(['2026-01-04', []]);
  data.remove('data/corrections/fix.yaml');
  expect(await breaches(data)).toEqual([expect.stringMatching(/^data\/corrections\/fix.yaml: .*removed/)]);
});

it('wants a reason for a task that brings old results to a job, even beside new ratings', async () => {
  const data = new Board({ tasks: [{ criteria: { good: 'quality' } }, {}, { jobs: [] }] }).run(
    'a',
    checked([0, 0, 1]),
  );
  await publishOn(data, '2026-01-01');
  const later = jsonLines([
    { task: 't1', repetition: 1, criterion: 'good', rater: 'r', evaluator_type: 'human', score: 5 },
  ]);
  data.write(`data/test_runs/2026-01-01-a/ratings/2026-01-02-${sha256(later).slice(0, 12)}.jsonl`, later);
  await expect(
    publishOn(
      data.editYaml(TASKS, ({ tasks }) => (tasks[2].jobs = ['job'])),
      '2026-01-02',
    ),
  ).rejects.toThrow(/new task t3, score 10.0 → 40.0/);
});

describe('refuses, with the remedy, and writes nothing:', () => {
  const editPrompt = (data) => data.replace(TASKS, 'Do t1.', 'Do t1 well.');
  const backdated = methodologyOf({ version: '2', effective: '2025-12-31' });

  it.each([
    [
      'an edited methodology',
      (data) => data.replace('lab/methodologies/m-1.yaml', 'Method', 'Mehtod'),
      /m-1\.yaml:1: .*edited.*new version/,
    ],
    [
      'a resealed run',
      (data) => data.replace('data/test_runs/2026-01-01-a/results.jsonl', '0.9', '1').reseal('2026-01-01-a'),
      /-a\/manifest\.json:1: .*edited.*withdraws/,
    ],
    [
      'a removed run',
      (data) => data.remove('data/test_runs/2026-01-01-b'),
      /-b\/manifest\.json:1: .*removed/,
    ],
    [
      'a backdated version',
      (data) => data.write('lab/methodologies/m-2.yaml', backdated),
      /m-2\.yaml:5: .*before the last edition/,
    ],
    ['an edited prompt', editPrompt, /A turned STALE: edited task t1.*jobs: \[job\]/],
    [
      'a retired task',
      (data) => data.editYaml(TASKS, ({ tasks }) => (tasks[0].jobs = [])),
      /edited task t1.*jobs: \[job\]/,
    ],
    [
      'an edited task behind a new run',
      (data) => editPrompt(data).run('c', all(0.2)),
      /A turned STALE: edited task t1/,
    ],
    [
      'an edited task behind a correction of something else',
      (data) => correction(editPrompt(data), { tools: ['a'] }),
      /jobs: \[job\]/,
    ],
  ])('%s', async (_, change, message) => {
    const data = await published();
    change(data);
    const before = data.hashes();
    await expect(publishOn(data, '2026-01-02')).rejects.toThrow(message);
    expect(data.hashes()).toEqual(before);
  });

  it('a date before the last edition', async () => {
    expect(await (await published()).cli('publish', '--as-of', '2025-12-31')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('--as-of 2026-01-01 or later'),
    });
  });

  it.each([
    ['2026-01-05T23:59:00Z', 'Pacific/Kiritimati'],
    ['2026-01-05T00:01:00Z', 'Pacific/Pago_Pago'],
  ])('a date after the day in UTC, at %s in %s', async (now, zone) => {
    const data = (await published()).run('c', all(0.7));
    const before = data.hashes();
    vi.stubEnv('TZ', zone).useFakeTimers({ now: new Date(now), toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
    const publishAsOf = (asOf, dryRun) =>
      publish({
        methods: METHODS,
        root: data.root,
        asOf,
        dryRun,
        freeze: (content) => freeze(content, METHODS),
      });
    for (const dryRun of [true, false])
      await expect(publishAsOf('2026-01-06', dryRun)).rejects.toThrow('today is 2026-01-05 in UTC');
    expect(data.hashes()).toEqual(before);
    expect((await publishAsOf('2026-01-05')).id).toBe('2026-01-05');
  });

  it('a future date, unless the last edition has that very date', async () => {
    const data = await published();
    expect((await data.cli('publish', '--as-of', '2962-12-29')).exitCode).toBe(2);
    await publishOn(data, '2962-12-29');
    data.tool('d');
    expect((await data.cli('publish')).stderr).toContain('Publish with --as-of 2962-12-29.');
    expect((await data.cli('publish', '--as-of', '2962-12-30')).exitCode).toBe(2);
    expect((await data.cli('publish', '--as-of', '2962-12-29')).stdout).toContain('Published the edition');
  });

  it('but takes edited tasks with a correction, which then explains nothing later', async () => {
    const data = correction(editPrompt(await published()), { jobs: ['job'] });
    expect(standingsOf(await publishOn(data, '2026-01-02'))[0]).toMatch(
      /edited task t1, correction of 2026-01-02/,
    );
    await expect(
      publishOn(
        data.editYaml(TASKS, ({ tasks }) => (tasks[5].jobs = [])),
        '2026-01-03',
      ),
    ).rejects.toThrow('stated reason');
  });
});

it('refuses a change to scoring that raises no revision, whatever a correction says', async () => {
  const data = await published();
  for (const date of ['2026-01-02', '2026-01-03']) await publishOn(data.run('c', all(0.3), { date }), date);
  const before = data.hashes('data/editions');
  const fixed = otherRelease((release) =>
    release.replace('lib/methods/lab/scoring/rules.js', 'TOP = 10', 'TOP = 9'),
  );
  // Reviews are new too, and cannot answer for a measured value.
  data.write(
    'data/reviews/a.jsonl',
    jsonLines([
      {
        id: 'r',
        date: '2026-01-04',
        score: 4,
        verified: true,
        moderation_status: 'approved',
        is_affiliated: false,
      },
    ]),
  );
  expect(await fixed(correction(data, { engine: true }), 'publish', '--as-of', '2026-01-04')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/does not follow .*score 91\.0 → 82\.0.*without raising its revision/),
  });
  expect(data.hashes('data/editions')).toEqual(before);
});

it('makes no edition for a field that the format gains, and does for a dimension that a board gains', async () => {
  const record = (await published()).json('data/exports/jobs/job.json');
  const older = structuredClone(record);
  delete older.measure;
  delete older.standings[0].position;
  expect(saysTheSame(older, record, recordSchemas(await loadEngines(METHODS)))).toBe(true);
  expect(
    saysTheSame({ ...older, standings: undefined }, record, recordSchemas(await loadEngines(METHODS))),
  ).toBe(false);
  delete older.standings[0].dimensions.accuracy;
  expect(saysTheSame(older, record, recordSchemas(await loadEngines(METHODS)))).toBe(false);
});

it("keeps a hostile name as text in a pull request's comment", async () => {
  const data = (await published()).tool('a', { name: '<img src=x> [x](https://e.example) @all | #1\n# y' });
  const { stdout } = await data.cli('diff', '--format', 'markdown');
  expect(stdout.replaceAll('\u200B', '·')).toContain(
    '- &lt;img src=x&gt; \\[x\\](https:·//e.example) @·all \\| #·1 #· y stays 1st: renamed from A',
  );
  expect((await diff(data.root, METHODS)).records).toEqual(['jobs/job', 'tools/a']);
});
