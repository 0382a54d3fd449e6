import { expect, test } from 'vitest';
import { planRun } from '../../src/methods/lab/harness/plan.ts';
import { Board } from '../support/dataset.ts';

const task = {
  name: 'SECRET lease',
  imported_as: 'SECRET case',
  wanted: [{ path: 'lab/assets/SECRET.txt', description: 'Type the SECRET clause.' }],
  criteria: { clarity: { dimension: 'quality', description: 'SECRET' } },
  retired: ['older'],
  expect: 'refusal',
};

test('hide moves all that describes a task, and lists what stays', async () => {
  const data = new Board({ tasks: [task] }).tool('a');
  const { stdout } = await data.cli('hide', 't1', '--description', 'A riddle.');
  expect(data.read('lab/benchmarks/tasks.yaml')).not.toContain('SECRET');
  expect(stdout).toMatch(
    /Still public: .*\(t1\).*\(job\).*\(right\).*\(clarity\).*\(older\).*expects a refusal/,
  );

  const plan = async () => planRun(await data.load(), { tool: 'a', job: 'job', repetitions: 1 });
  await expect(plan()).rejects.toThrow('cannot run until lab/assets/SECRET.txt exists');
  data
    .replace('private/tasks/t1.yaml', 'lab/assets/', 'private/assets/')
    .write('private/assets/SECRET.txt', 'The clause.');
  expect((await plan()).tasks[0].value).toMatchObject({
    name: 'SECRET lease',
    inputs: ['private/assets/SECRET.txt'],
  });
});

test('hide gives a task a public name, and warns of a wanted file that is made', async () => {
  const data = new Board({ tasks: [task] }).write('lab/assets/SECRET.txt', 'The clause.');
  const { stderr } = await data.cli('hide', 't1', '--description', 'A riddle.', '--name', 'Riddle');
  expect((await data.load()).tasks[0].value).toMatchObject({ name: 'Riddle', inputs: [] });
  expect(stderr).toContain('it names lab/assets/SECRET.txt');
});
