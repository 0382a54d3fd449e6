import { readdirSync } from 'node:fs';
import { hostname, userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeLab, quality } from './lab.ts';

// From `printf hello | sha256sum`.
const HELLO = '2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824';

test('a run has three repetitions, its version, its hashes and one copy of an output', async () => {
  const lab = makeLab({
    script: `console.log(fs.readFileSync(args[0], 'utf8')); fs.writeFileSync(args[0], 'spoilt')`,
    run: {
      command: ['node', 'tool.cjs', '{input}'],
      version: { command: ['echo', 'v1.2 beta'], pattern: 'v(\\S+)' },
    },
    tasks: [
      { inputs: ['lab/assets/in.txt'], checks: { same: quality({ exact: 'hello' }), elsewhere: 'quality' } },
    ],
    files: { 'lab/assets/in.txt': 'hello' },
  });
  const { exitCode, stdout, stderr } = await lab.cli('run', 'parrot', '--job', 'answer');
  expect(exitCode).toBe(0);
  expect(stdout).toContain('3 results, 3 ok');
  expect(stderr).toContain('3/3');
  expect(stderr).toContain('Nothing says how to compute elsewhere');
  const { manifest, results } = await lab.sealed();
  expect(manifest).toMatchObject({
    model: '1.2',
    prompts: { t1: HELLO },
    inputs: { 'lab/assets/in.txt': HELLO },
  });
  expect(manifest.environment).toMatchObject({ os: process.platform, timeout_s: 60 });
  expect(Object.keys(manifest.files)).toEqual(['outputs/1-t1.txt', 'results.jsonl']);
  expect(Object.keys(manifest.check_versions.t1)).toEqual(['same']);
  expect(results.map(({ repetition, checks }) => [repetition, checks])).toEqual(
    [1, 2, 3].map((n) => [n, { same: 1 }]),
  );
  expect(lab.read('lab/assets/in.txt')).toBe('hello');
  expect(lab.traces()).toEqual(['test_runs']);
});

test('a prompt stays text, as an argument and on standard input', async () => {
  const prompts = ['{output}', '{inputs} {prompt}', `"a" 'b' $(touch x) $& ; *\nnäh 🙂`];
  const lab = makeLab({
    script: `console.log(JSON.stringify([args, fs.readFileSync(0, 'utf8')]))`,
    run: { stdin: 'prompt' },
    tasks: prompts.map((prompt) => ({ prompt })),
  });
  await lab.run();
  const { outputs } = await lab.sealed();
  expect(outputs.map((output) => JSON.parse(output))).toEqual(prompts.map((prompt) => [[prompt], prompt]));
});

test('what a tool does wrong is a result, and says nothing of the machine', async () => {
  const lab = makeLab({
    script: `const os = require('os');
      ({
        exit() { console.error(os.userInfo().username + '@' + os.hostname(), __filename, '/opt/secret/x.so'); process.exit(3); },
        crash() { process.kill(process.pid, 'SIGKILL'); },
        flood() { const more = () => process.stdout.write(Buffer.alloc(1 << 20), more); more(); },
        refuse() { process.exit(9); },
        silent() {},
      })[args[0]]()`,
    run: { refusal_exit_code: 9 },
    tasks: ['exit', 'crash', 'flood', 'refuse', 'silent'].map((prompt) => ({
      prompt,
      checks: { words: quality({ word_accuracy: 'a b' }) },
    })),
  });
  expect((await lab.run()).exitCode).toBe(0);
  const { manifest, results } = await lab.sealed();
  expect(results.map(({ outcome, error, checks }) => [outcome, error, checks])).toEqual([
    ['failed', 'The program exited with code 3, saying "[user]@[host] …/tool.cjs …/x.so".', {}],
    ['failed', 'The program was ended by SIGKILL.', {}],
    ['failed', 'The program wrote more than 32 MiB.', {}],
    ['refused', 'The program exited with code 9.', {}],
    ['ok', undefined, { words: 0 }],
  ]);
  const values = [];
  JSON.stringify(manifest, (_key, value) => (values.push(value), value));
  for (const secret of [hostname(), userInfo().username]) expect(values).not.toContain(secret);
  expect(JSON.stringify(manifest)).not.toContain(lab.root);
});

test("an output file is converted, then checked by the lab's programs, and never outlives its repetition", async () => {
  const lab = makeLab({
    script: `if (args[0] === 'write') fs.writeFileSync(args[1].slice('--to='.length), 'one two')`,
    run: {
      command: ['node', 'tool.cjs', '{prompt}', '--to={output}'],
      output: 'raw',
      convert: { command: ['tr', 'a-z', 'A-Z'], to: 'big' },
    },
    tasks: [
      {
        prompt: 'write',
        checks: {
          heard: quality({ word_accuracy: 'one too', through: { command: ['cat', '{output}'] } }),
          own: quality({ program: { command: ['printf', '0.25\\nsaw %s', '{prompt}'] } }),
          slow: quality({ metric: { of: 'latency_ms', best: 0, worst: 1 } }),
        },
      },
      { prompt: 'forget' },
    ],
  });
  await lab.run();
  const { results, outputs } = await lab.sealed();
  expect(outputs[0]).toBe('ONE TWO');
  expect(results[0]).toMatchObject({
    output: 'outputs/1-t1.big',
    checks: { heard: 0.5, own: 0.25, slow: 0 },
    notes: { heard: 'ONE TWO', own: 'saw write' },
  });
  expect(results[1]).toMatchObject({ outcome: 'failed', error: expect.stringContaining('wrote no output') });
});

test('two runs at once get two ids', async () => {
  const lab = makeLab();
  await Promise.all([lab.spawnRun(), lab.spawnRun()]);
  const [first, second] = readdirSync(join(lab.root, 'data/test_runs')).sort();
  expect(first).toMatch(/^\d{4}-\d\d-\d\d-parrot-answer$/);
  expect(second).toBe(`${first}-002`);
  expect((await lab.load()).runs).toHaveLength(2);
});
