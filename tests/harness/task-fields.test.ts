import { expect, test } from 'vitest';
import { isEntered } from '../../src/methods/lab/evidence/schema/check.ts';
import { stillWanted } from '../../src/methods/lab/evidence/wanted.ts';
import { makeLab, quality } from './lab.ts';

const CALL = { path: 'lab/assets/call.txt', description: 'Record a call.' };

test('a wanted file passes check, stops run, and is an input once it exists', async () => {
  const lab = makeLab({
    script: 'console.log(fs.readFileSync(args[0], "utf8"))',
    run: { command: ['node', 'tool.cjs', '{input}'] },
    tasks: [{ wanted: [CALL] }],
  });
  const task = async () => (await lab.load()).tasks[0].value;
  expect(stillWanted(await task())).toEqual([CALL]);
  const refused = await lab.run();
  expect(refused.exitCode).toBe(1);
  expect(refused.stderr).toContain('tasks.yaml:7');
  expect(refused.stderr).toContain('until lab/assets/call.txt exists. Make it: Record a call.');
  expect(lab.traces()).toEqual([]);

  lab.write(CALL.path, 'Hello?');
  expect(stillWanted(await task())).toEqual([]);
  await lab.run();
  const { manifest, outputs } = await lab.sealed();
  expect(Object.keys(manifest.inputs)).toEqual([CALL.path]);
  expect(outputs).toEqual(['Hello?\n']);
});

test.each([
  [{ wanted: [{ ...CALL, path: 'call.wav' }] }, 7, 'is not under lab/'],
  [{ wanted: [CALL, { ...CALL }] }, 9, 'twice'],
  [{ wanted: [{ path: CALL.path }] }, 7, 'description is missing'],
  [{ criteria: { c: quality({ scale: { 1: 'Bad.', 11: 'Good.' } }) } }, 11, '"11" is no score'],
  [{ criteria: { c: quality({ scale: { '1-3': 'Bad.' } }) } }, 10, '"1-3" is no score'],
  [{ criteria: { c: quality({ scale: { 1: ' ' } }) } }, 10, 'not blank'],
  [{ protocol: 'Sign in.' }, 6, 'a list'],
])('%j is an error on line %i', async (task, line, words) => {
  await expect(makeLab({ tasks: [task] }).load()).rejects.toMatchObject({
    problems: [{ line, message: expect.stringContaining(words) }],
  });
});

test('a tester enters a check that is described and not computed', async () => {
  const description = 'Slides that open ÷ all slides.';
  const checks = { a: quality({ description }), b: quality({ description, json: true }), c: 'quality' };
  const [task] = (await makeLab({ tasks: [{ checks }] }).load()).tasks;
  expect(Object.values(task.value.checks).map(isEntered)).toEqual([true, false, false]);
});
