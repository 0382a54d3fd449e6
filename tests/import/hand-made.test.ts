import { expect, test } from 'vitest';
import { ImportFolder } from './import-folder.ts';

test.each([
  [
    'statistics below the tasks',
    'Task,A,B\nq1,1,0\nq2,1,0\nq3,0,1\nq4,1,0\nMedian,1,0\nStd dev,0.5,0.5\nPass rate,75%,25%',
  ],
  ['a number beside each question', 'id,question,A,B\n1,a,1,0\n2,b,1,0\n3,c,0,1\n4,d,1,0'],
])('a table with %s gives the scores of the clean one', async (_, text) => {
  const folder = new ImportFolder();
  await folder.table(text);
  expect(await folder.scores()).toEqual({ A: 75, B: 25 });
});

test.each([
  ['Model,WER\nA,0.1', '--scale 1..0', { scale: [1, 0] }, 0.1],
  ['Model,Metric,Value\nA,error_rate,10%', '--scale 1..0', { scale: [1, 0] }, 0.1],
  ['Model,Metric,Value\nA,wer,0.1\nA,f1,0.7', '--only', { only: ['f1'] }, 70],
  ['Model,Accuracy (%)\nA,0.8', '--scale 0..100', { scale: [0, 100] }, 0.8],
  [
    'Model,Open source,Price,Accuracy\nA,yes,0.1,0.5',
    '--column "score=Accuracy"',
    { column: [{ role: 'score', heading: 'Accuracy' }] },
    50,
  ],
])('%j is not guessed at, and %s settles it', async (text, flag, options, value) => {
  const folder = new ImportFolder();
  await expect(folder.table(text)).rejects.toThrow(flag);
  await folder.table(text, options);
  expect((await folder.board()).reported).toMatchObject([{ value }]);
});

test('equal weights on very unequal evidence are pointed out', async () => {
  const even = 'tool,task,metric,score\nA,a,tone,1\nA,b,facts,0';
  expect(await new ImportFolder().table(even)).not.toContain('weighs the same');
  expect(await new ImportFolder().table(`${even}\nA,c,facts,0`)).toContain(
    'one rests on 1 task and another on 2 tasks',
  );
});
