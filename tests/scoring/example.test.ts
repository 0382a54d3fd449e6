/** The expected values come from a separate implementation of the rules. */
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { Folder } from '../support/folder.ts';

const expected = JSON.parse(readFileSync(new URL('../fixtures/demo-expected.json', import.meta.url), 'utf8'));

/** Matches a value that was rounded to so many decimals. */
function rounded(value, decimals) {
  if (typeof value === 'number')
    return expect.toSatisfy((found) => Math.abs(found - value) <= 0.5 * 10 ** -decimals + 6e-5);
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, rounded(inner, decimals)]));
}

let printed;
beforeAll(async () => {
  // The template has paired ties, whose figures are in margins.test.ts. These are for the source's rule.
  const demo = new Folder('demo').replace(
    'lab/methodologies/sample-1.0.yaml',
    /^ties: paired/m,
    'ties: overlap',
  );
  printed = JSON.parse((await demo.cli('score', '--json', '--as-of', '2026-12-01')).stdout);
});

it('lists the jobs by id, for the date that was asked for', () => {
  expect([printed.as_of, printed.jobs.map(({ job }) => job)]).toEqual([
    '2026-12-01',
    ['notes.batch', 'notes.meeting'],
  ]);
});

describe.each(expected.jobs.map((job, index) => [job.job, job, index]))('%s', (_, job, index) => {
  it('has the expected weights, agreement and order', () => {
    const board = printed.jobs[index];
    expect(board).toMatchObject({ methodology: job.methodology, method: job.method });
    expect([board.weights, board.agreement]).toEqual([job.weights, job.agreement]);
    expect(board.standings.map(({ tool }) => tool)).toEqual(job.standings.map(({ tool }) => tool));
  });

  it.each(job.standings.map((standing, row) => [standing.tool, standing, row]))(
    'scores %s',
    (_, standing, row) => {
      const found = printed.jobs[index].standings[row];
      const { interval, interval_tolerance, dimensions, score, community_score, decision_score, ...exact } =
        standing;
      expect(found).toMatchObject(exact);
      if (interval === null) {
        expect(Object.keys(found).filter((field) => found[field] !== null)).toEqual([
          'tool',
          'status',
          'confidence',
        ]);
        return;
      }
      expect(found).toMatchObject(rounded({ score, community_score, decision_score }, 2));
      expect(found.dimensions).toEqual(rounded(dimensions, 2));
      for (const [end, [least, most]] of interval_tolerance.entries()) {
        expect(found.interval[end]).toBeGreaterThanOrEqual(least - 0.05);
        expect(found.interval[end]).toBeLessThanOrEqual(most + 0.05);
      }
    },
  );
});
