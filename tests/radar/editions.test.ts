import { expect, test } from 'vitest';
import { addDays } from '../../src/base/day.ts';
import { openLedger } from '../../src/core/ledger/chain.ts';
import { draftOf } from '../../src/core/ledger/draft.ts';
import { recordSchemas } from '../../src/core/ledger/records/schemas.ts';
import { publishedState } from '../../src/core/ledger/state.ts';
import { approve } from '../../src/methods/radar/commands/evaluate/approve.ts';
import { jsonLines } from '../support/folder.ts';
import { publishOn, standingsOf } from '../support/ledger.ts';
import { at, bareRadar, handDraft, standing, TODAY } from './radar-folder.ts';

/** Twenty reviews, posted on one day. They count for 365 days. */
function withReviews(data, collected, posted, value = 5) {
  const reviews = Array.from({ length: 20 }, (_, n) => ({ id: `${posted}-${n}`, date: posted, value }));
  return data.write(`data/radar/signals/oak/reviews/${collected}.jsonl`, jsonLines(reviews));
}

async function evaluated(more = {}) {
  const data = bareRadar();
  data.write('data/radar/drafts/oak.yaml', handDraft('oak', [15, 15, 15, 15, 15, 15], more));
  await at(data, (context) => approve(context, ['oak'], 'Example Reviewer'));
  return data;
}

test('ageing is named beside new signals when it moved the score too, and only then', async () => {
  const data = withReviews(await evaluated(), TODAY, '2025-12-15', 1);
  await publishOn(data, TODAY);
  const causes = async (day) => (await publishOn(data, day)).changes.find(({ tool }) => tool).causes;
  withReviews(data, '2026-12-14', '2026-12-13');
  expect(await causes('2026-12-14')).toEqual(['new_signals']);
  withReviews(data, '2026-12-15', '2026-12-14');
  expect(await causes('2026-12-15')).toEqual(['new_signals', 'ageing']);
});

test('a cap that lifts is named, and an edit that moves no score is not', async () => {
  const conditions = [{ cap: 'no-audit', from: TODAY, until: '2026-12-20', note: 'Invented.' }];
  const data = await evaluated({ conditions });
  await publishOn(data, TODAY);
  expect((await publishOn(data, '2026-12-19')).id).toBeNull();
  data.editYaml('data/tools/oak.yaml', (tool) => (tool.url = 'https://oak.example'));
  expect(standingsOf(await publishOn(data, '2026-12-20'))).toEqual([
    'oak stays 1st: ageing since 2026-12-10, the end of the cap "No security audit", Compliance 50.0 → 75.0, score 70.8 → 75.0',
  ]);
});

test('a later date does not pass another result off as ageing', async () => {
  const data = await evaluated();
  await publishOn(data, TODAY);
  // As an engine would that computes otherwise: the inputs' digests stay.
  const dataset = await data.load();
  dataset.evidence.get('radar').evaluations[0].value.scores.context.score = 14;
  const { refusals } = draftOf(
    dataset,
    publishedState(openLedger(data.root, recordSchemas(dataset.engines))),
    '2026-12-11',
  );
  expect(refusals[0].message).toContain('the same inputs now give another result');
});

test('time changes a standing on the days that it announces, and on no other', async () => {
  const conditions = [{ cap: 'no-audit', from: '2027-01-20', until: '2027-02-01', note: 'Invented.' }];
  const data = withReviews(await evaluated({ conditions }), TODAY, '2026-12-01');
  const days = [];
  for (let now = await standing(data, 'oak', TODAY); now.ages_on !== null;) {
    days.push(now.ages_on);
    expect(await standing(data, 'oak', addDays(now.ages_on, -1))).toEqual(now);
    now = await standing(data, 'oak', now.ages_on);
  }
  // Days 31, 91, 181 and 366 of the evaluation, the cap's two ends, and the reviews' 365th.
  expect(days).toEqual([
    '2027-01-10',
    '2027-01-20',
    '2027-02-01',
    '2027-03-11',
    '2027-06-09',
    '2027-12-01',
    '2027-12-11',
  ]);
});
