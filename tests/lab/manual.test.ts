import { expect, onTestFinished, test, vi } from 'vitest';
import { today } from '../../src/base/day.ts';
import { planRun } from '../../src/methods/lab/harness/plan.ts';
import { layOut } from '../../src/methods/lab/manual/lay-out.ts';
import { sealFolder } from '../../src/methods/lab/manual/seal.ts';
import { CLARITY, ffmpeg, filesHolding, Lab } from './lab.ts';

const recording = () => Buffer.from(ffmpeg(...'-f lavfi -i color=s=32x32:d=0.2 -f matroska -'.split(' ')));
const HEADER = 'task,repetition,outcome,wait_seconds,seconds,steps,credits,check: facts,note';
const checks = {
  right: { dimension: 'accuracy', contains: ['red', 'blue'] },
  quick: { dimension: 'other', metric: { of: 'steps', best: 2, worst: 10 } },
  facts: { dimension: 'accuracy', description: 'The share of the four facts that it has.' },
};

function labOf(task = {}) {
  const lab = new Lab({
    tasks: 1,
    task: { checks, inputs: ['lab/assets/brief.txt'], protocol: ['Press the big button.'], ...task },
  });
  const prices = lab.prices([{ usd: 12, buys: { count: 600, unit: 'credits' } }]);
  return lab.write('lab/assets/brief.txt', 'A brief.').tool('app', { prices });
}

async function laidOut(lab, repetitions) {
  const dataset = await lab.load();
  const folder = await layOut(dataset, planRun(dataset, { tool: 'app', job: 'job', repetitions }), today());
  const seal = async () =>
    sealFolder(
      await lab.load(),
      lab.path(folder),
      {},
      { date: today(), signal: new AbortController().signal },
    );
  return { folder, seal };
}

test(
  'a tester fills in the folder, and seal computes the checks and the cost',
  { tags: ['ffmpeg'] },
  async () => {
    const lab = labOf();
    const { stdout } = await lab.cli('run', 'app', '--job', 'job', '--manual', '--repetitions', '2');
    const folder = stdout.split(' ').at(-1);
    expect(lab.read(`${folder}/protocol.md`)).toMatch(/1\. Press the big button[^]*four facts/);
    expect(lab.read(`${folder}/tasks/t1/brief.txt`)).toBe('A brief.');
    expect(lab.read(`${folder}/sheet.csv`)).toContain(`${HEADER}\nt1,1,`);

    // As a German spreadsheet saves it.
    lab.write(
      `${folder}/sheet.csv`,
      `${HEADER.replaceAll(',', ';')}\r\nt1;1;OK;12,5;60;4;25;3 of 4;\r\nt1;2;Failed;;;;10;;It crashed.\r\n`,
    );
    lab.replace(`${folder}/run.yaml`, 'model: ""', 'model: App 2');
    lab
      .write(`${folder}/outputs/t1/1/My download (3).TXT`, 'All red.')
      .write(`${folder}/recordings/Screen.mkv`, recording());
    expect(await lab.cli('seal', folder)).toMatchObject({ exitCode: 0, stderr: '' });

    const [{ manifest, results }] = (await lab.load()).runs;
    expect(manifest.value).toMatchObject({ model: 'App 2', plan: 'pro' });
    expect(Object.keys(manifest.value.files)).toEqual([
      'outputs/1-t1.txt',
      'recordings/1.mkv',
      'results.jsonl',
    ]);
    expect(results.map(({ value }) => value)).toMatchObject([
      {
        checks: { right: 0.5, quick: 0.75, facts: 0.75 },
        metrics: { latency_ms: 12_500, seconds: 60, steps: 4, cost_usd: 0.5 },
      },
      { outcome: 'failed', error: 'It crashed.', metrics: { cost_usd: 0.2 } },
    ]);
    expect((await lab.cli('seal', folder)).stderr).toContain('sealed already');
  },
);

test(
  'a key that a tester pasted is in no sealed note, output, attachment or recording',
  { tags: ['ffmpeg'] },
  async () => {
    const key = 'vk-Zq81xT4mW7pLd03';
    vi.stubEnv('VENDOR_API_KEY', key);
    onTestFinished(() => void vi.unstubAllEnvs());
    const lab = labOf();
    const { folder, seal } = await laidOut(lab, 2);
    const video = ffmpeg(
      ...`-f lavfi -i color=s=32x32:d=0.2 -metadata title=${key} -f matroska -`.split(' '),
    );
    lab
      .write(`${folder}/sheet.csv`, `${HEADER}\nt1,1,ok,1,1,4,1,1,\nt1,2,failed,,,,1,,Bad key ${key}\n`)
      .write(`${folder}/outputs/t1/1/output.txt`, `All red. ${key}`)
      .write(`${folder}/outputs/t1/1/network.har`, JSON.stringify({ key }))
      .write(`${folder}/recordings/Screen.mkv`, Buffer.from(video))
      .replace(`${folder}/run.yaml`, 'model: ""', 'model: App 2');
    const { run } = await seal();
    expect([run.masked, run.results[1].error]).toEqual([['VENDOR_API_KEY'], 'Bad key [secret]']);
    expect(filesHolding(lab.path('data'), [key])).toEqual([]);
    expect(() =>
      ffmpeg('-i', lab.path(`data/test_runs/${run.id}/recordings/1.mkv`), '-f', 'null', '-'),
    ).not.toThrow();
  },
);

test('seal gives every problem at once, and writes nothing', { tags: ['ffmpeg'] }, async () => {
  const lab = labOf({ criteria: { clarity: CLARITY } });
  const { folder, seal } = await laidOut(lab, 5);
  lab.write(
    `${folder}/sheet.csv`,
    [
      HEADER,
      't1,1,ok,1:30,"1,234",,5,85,',
      't1,2,good,,,,,,',
      't1,3,ok,1,2,3,4,1,',
      't1,4,ok,1,2,3,4,1,',
    ].join('\n'),
  );
  lab
    .write(`${folder}/outputs/t1/3/deck.pptx`, Buffer.from([80, 75, 0, 0]))
    .write(`${folder}/outputs/t1/4/clip.mp4`, 'not a video');
  const { message } = await seal().catch((error) => error);
  for (const expected of [
    /run.yaml:\d+: model is ""/,
    /sheet.csv:2: wait_seconds is "1:30"/,
    /sheet.csv:2: seconds is "1,234", which could mean 1234 or 1.234/,
    /sheet.csv:2: steps is empty/,
    /sheet.csv:2: check: facts is "85"/,
    /sheet.csv:2: The outcome is ok, but .* is empty/,
    /sheet.csv:3: The outcome is "good"/,
    /Repetition 5 of t1 has no row/,
    /deck.pptx:1: Raters cannot be shown/,
    /clip.mp4:1: This file cannot be opened/,
    /recordings:1: The screen recording is missing/,
    /11 problems/,
  ])
    expect(message).toMatch(expected);
  expect([lab.has('data/test_runs'), lab.has('data/pending')]).toEqual([false, false]);
});

test(
  'a changed task is refused, and the recording of a private one stays private',
  { tags: ['ffmpeg'] },
  async () => {
    const lab = labOf({ private: { reason: 'A real voice.' } });
    const { folder, seal } = await laidOut(lab, 1);
    lab
      .write(`${folder}/sheet.csv`, `${HEADER}\nt1,1,ok,1,2,3,4,50%,`)
      .replace(`${folder}/run.yaml`, 'model: ""', 'model: App 2');
    lab
      .write(`${folder}/outputs/t1/1/output.txt`, 'red')
      .write(`${folder}/outputs/t1/1/more.txt`, 'more')
      .write(`${folder}/recordings/a.mkv`, recording());
    lab.write('lab/assets/brief.txt', 'Another brief.');
    await expect(seal()).rejects.toThrow('t1 has changed');
    lab.write('lab/assets/brief.txt', 'A brief.');
    const { run } = await seal();
    expect(Object.keys(lab.hashes(`data/test_runs/${run.id}`))).toEqual(['manifest.json', 'results.jsonl']);
    expect(Object.keys(lab.hashes('private/outputs'))).toHaveLength(3);
  },
);

test("seal starts a check's program only when told to", { tags: ['ffmpeg'] }, async () => {
  const script = "require('fs').writeFileSync(process.argv[1], ''); console.log(1)";
  const lab = labOf();
  const program = { command: ['node', '-e', script, lab.path('started')] };
  lab.editYaml(
    'lab/benchmarks/tasks.yaml',
    ({ tasks }) => (tasks[0].checks.right = { dimension: 'accuracy', program }),
  );
  const { folder } = await laidOut(lab, 1);
  lab
    .write(`${folder}/sheet.csv`, `${HEADER}\nt1,1,ok,1,1,2,1,1,\n`)
    .write(`${folder}/outputs/t1/1/output.txt`, 'red');
  lab
    .write(`${folder}/recordings/screen.mkv`, recording())
    .editYaml(`${folder}/run.yaml`, (form) => Object.assign(form, { plan: 'pro', model: 'one' }));
  expect(await lab.cli('seal', folder)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('add --execute'),
  });
  expect(lab.has('started')).toBe(false);
  expect(await lab.cli('seal', folder, '--execute')).toMatchObject({ exitCode: 0, stderr: '' });
  expect(lab.has('started')).toBe(true);
});
