import { expect, test } from 'vitest';
import { planRun } from '../../src/methods/lab/harness/plan.ts';
import { CLARITY, Lab } from '../lab/lab.ts';
import { Board, checked } from '../support/dataset.ts';
import { sha256 } from '../support/folder.ts';

const RUN = 'data/test_runs/2026-01-01-a';
const INPUT = 'lab/assets/in.txt';

function redacting(...redacts) {
  const failed = { task: 't3', repetition: 1, outcome: 'failed', error: 'It broke.' };
  return new Board({ task: { inputs: [INPUT], criteria: { clarity: 'quality' } } })
    .write(INPUT, 'In.')
    .run('a', [failed, ...checked([1, 1])], {
      inputs: { [INPUT]: sha256('In.') },
      files: { 'recordings/1.mp4': 'Film.' },
      ratings: [{ task: 't1', criterion: 'clarity', rater: 'r1', score: 5 }],
    })
    .write('data/corrections/asked.yaml', { date: '2026-01-02', reason: 'Asked.', redacts });
}

test.each([
  [`${RUN}/results.jsonl:2`, /No free text starts on line 2 .* Did you mean line 1\?/],
  [`${RUN}/ratings/first.jsonl:1`, /holds no free text/],
  [`${RUN}/results.jsonl:1-2`, /such a path and one line/],
  [`${RUN}/recordings/1.mp4`, /still there\. Delete it/],
  [`${RUN}/recordings/1.mp4:1`, /only be redacted whole/],
  [`${RUN}/recordings/2.mp4`, /is not a file of evidence/],
  ['data/tools/a.yaml', /needs no redaction\. Edit or remove it/],
])('check refuses a redaction that would do nothing: %s', async (item, message) => {
  expect(await redacting(item).problems()).toEqual([expect.stringMatching(message)]);
});

test('a file that scores rest on cannot be deleted by redacting it', async () => {
  const path = `${RUN}/ratings/first.jsonl`;
  const data = redacting(path);
  expect(await data.problems()).toEqual([]);
  data.remove(path);
  expect(await data.problems()).toEqual([expect.stringMatching(/stays in git.*Restore it/)]);
});

test('no tool is run without an input that was redacted', async () => {
  const data = redacting(INPUT);
  data.remove(INPUT);
  const dataset = await data.load();
  expect(() => planRun(dataset, { tool: 'a', job: 'job', repetitions: 1 })).toThrow(`${INPUT} is redacted`);
});

test('a pack for raters leaves out an input that was redacted, and says so', async () => {
  const lab = new Lab({ tasks: [{ inputs: [INPUT], criteria: { clarity: CLARITY } }] })
    .run('a', [{ task: 't1', repetition: 1, outcome: 'ok', output: 'outputs/a.txt' }], {
      inputs: { [INPUT]: sha256('In.') },
      files: { 'outputs/a.txt': 'Out.' },
    })
    .write('data/corrections/asked.yaml', { date: '2026-01-02', reason: 'Asked.', redacts: [INPUT] })
    .pending('b', [['b.txt', 'Other.']])
    .panel();
  expect(JSON.stringify(await lab.export())).toContain(`Left out ${INPUT}. It is redacted.`);
});
