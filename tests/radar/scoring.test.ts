import { cpSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { dueOn } from '../../src/core/due/due.ts';
import { METHODS } from '../../src/methods/index.ts';
import { approve } from '../../src/methods/radar/commands/evaluate/approve.ts';
import { answerOf } from '../../src/methods/radar/pages/board.ts';
import { assess } from '../../src/methods/radar/scoring/assessment.ts';
import { binomialTail } from '../../src/stats/binomial.ts';
import { REPOSITORY } from '../support/cli.ts';
import { Folder, jsonLines } from '../support/folder.ts';
import { at, axis, bareRadar, DIMENSIONS, handDraft, METHODOLOGY, standing, TODAY } from './radar-folder.ts';

const signals = (values, more = {}) =>
  jsonLines(values.map((value, index) => ({ id: `s${index}`, date: '2026-12-01', value, ...more })));

describe('the template', () => {
  let board, methodology;
  const of = (tool) => board.standings.find((one) => one.tool === tool);
  beforeAll(async () => {
    const data = new Folder('radar');
    [board] = (await data.score()).boards;
    methodology = (await data.load()).methodologies[0].value;
  });

  test('holds the worked example of an evaluation', () => {
    const { dimensions, ...evaluation } = of('birch').evaluation;
    expect(dimensions.map(({ drafted }) => drafted)).toEqual([18, 15, 12, 14, 13, 16]);
    expect(dimensions.map(({ score }) => score)).toEqual([16, 15, 12, 10, 13, 16]);
    expect(dimensions.flatMap(({ limits }) => limits.map(({ id }) => id))).toEqual([
      'desk_research',
      'no-audit',
    ]);
    expect(evaluation).toMatchObject({ rating: 68.33, tier: 'Proven', signal_level: 'Tracked' });
    expect(evaluation.grade).toEqual({ recency: 90, depth: 70, hands_on: 0, points: 56, letter: 'C' });
  });

  test('holds the worked example of the engine, and gives no number for an axis that does not show', () => {
    const cedar = of('cedar');
    expect(axis(cedar, 'interface')).toMatchObject({ score: 72.5, confidence: 0.6667 });
    expect(axis(cedar, 'interface').sources.map(({ value, share }) => [value, share])).toEqual([
      [80, 0.25],
      [70, 0.75],
    ]);
    expect(axis(cedar, 'reliability')).toMatchObject({ score: null, confidence: 0.275 });
    expect(axis(cedar, 'reliability').sources.map(({ value }) => value)).toEqual([null, null]);
    expect(cedar.dimensions).not.toHaveProperty('reliability');
    // (80 × 0.5 + 5 × score × 1.5) ÷ 2 for 10, 14, 17, 15, 14, 14; and replies of 2.5 in 4.
    expect(cedar).toMatchObject({ score: 71.07, coverage: 0.875, interval: null });
  });

  test('reaches every state', () => {
    const all = (pick) => [...new Set(board.standings.flatMap((one) => pick(one) ?? []))].sort().join(' ');
    expect(all((one) => one.status)).toBe('NOT_YET_TESTED PARTIALLY_TESTED TESTED');
    expect(all((one) => one.confidence)).toBe('high low medium none');
    expect(all((one) => one.evaluation?.tier)).toBe('Emerging Leading Proven Watch');
    expect(all((one) => one.evaluation?.signal_level)).toBe('Assessed Detected Tracked Validated');
    expect(all((one) => one.evaluation?.grade.letter)).toBe('A B C D');
    expect(all((one) => one.evaluation?.freshness)).toBe('EXPIRED FRESH STALE');
    expect(all((one) => one.approvals.map(({ state }) => state))).toBe('current replaced withdrawn');
    expect(all((one) => one.evaluation?.conditions.map(({ holds }) => holds))).toBe('false true');
    expect(methodology.aces.caps).toHaveLength(14);
    expect([of('fir'), of('hazel')]).toMatchObject([
      { score: 56.25, rank: 4 },
      { score: 56.25, rank: 4 },
    ]);
    expect(of('elm')).toMatchObject({ coverage: 0.25, rank: null });
    expect(of('gorse')).toMatchObject({ score: null, evaluation: null });
  });

  test('no score exceeds its draft, its gate or a cap that holds, and the lowest wins', () => {
    const { caps } = methodology.aces;
    const kinds = fc.array(fc.constantFrom('hands_on', 'independent', 'vendor', 'mention'), {
      minLength: 6,
      maxLength: 6,
    });
    const scores = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 6, maxLength: 6 });
    const property = fc.property(scores, kinds, fc.subarray(caps), (drafted, kind, held) => {
      const draft = handDraft('oak', drafted, {
        conditions: held.map(({ id }) => ({ cap: id, from: TODAY })),
      });
      draft.evidence.forEach((piece, index) => (piece.kind = kind[index]));
      const expected = DIMENSIONS.map((id, index) =>
        Math.min(
          drafted[index],
          { vendor: 16, mention: 13 }[kind[index]] ?? 20,
          ...held.filter((cap) => cap.dimensions.includes(id)).map((cap) => cap.limit),
        ),
      );
      expect(assess(draft, methodology, TODAY).dimensions.map(({ score }) => score)).toEqual(expected);
    });
    fc.assert(property, { seed: 6 });
  });
});

test('the binomial tail agrees with sums of exact fractions', () => {
  expect(binomialTail(18, 30, 0.4)).toBeCloseTo(0.0212399, 6);
  expect(binomialTail(19, 30, 0.4)).toBeCloseTo(0.0083016, 6);
  expect(binomialTail(2500, 6000, 0.4)).toBeCloseTo(0.0044335, 6);
});

test('a signal counts once, as last collected, on its own axis, until it leaves its window', async () => {
  const data = bareRadar();
  data.write('data/radar/signals/oak/reviews/2026-12-01.jsonl', signals(Array(18).fill(1)));
  data.write(
    'data/radar/signals/oak/reviews/2026-12-02.jsonl',
    signals(Array(18).fill(5)) + signals([1], { axis: 'context' }),
  );
  const on = (day) => standing(data, 'oak', day);
  expect(axis(await on('2026-12-01'), 'autonomy')).toMatchObject({ score: 0, confidence: 0.3 });
  const later = await on('2027-11-30');
  expect([axis(later, 'autonomy').score, axis(later, 'context').score]).toEqual([100, 94.44]);
  expect(await on('2027-12-01')).toMatchObject({ status: 'NOT_YET_TESTED', score: null });
});

test('an evaluation counts from its approval, its cap lifts on the day, and it stops voting after two windows', async () => {
  const data = bareRadar();
  const conditions = [
    { cap: 'open-vulnerability', from: '2026-12-01', until: '2026-12-20', note: 'Invented.' },
  ];
  data.write('data/radar/drafts/oak.yaml', handDraft('oak', [16, 16, 16, 16, 16, 16], { conditions }));
  await at(data, (context) => approve(context, ['oak'], 'Example Reviewer'), '2026-12-12');
  const on = (day) => standing(data, 'oak', day);
  expect((await on('2026-12-11')).evaluation).toBeNull();
  expect(axis(await on('2026-12-19'), 'compliance').score).toBe(25);
  expect(axis(await on('2026-12-20'), 'compliance').score).toBe(80);
  expect(await on('2027-03-10')).toMatchObject({ freshness: 'FRESH', score: 80, coverage: 0.75, rank: 1 });
  expect(await on('2027-06-08')).toMatchObject({ freshness: 'STALE', score: 80 });
  expect(await on('2027-06-09')).toMatchObject({
    score: null,
    evaluation: { freshness: 'EXPIRED', volume: 0 },
  });
});

test.each([
  ['weights: { autonomy: 2,', 'weights: { reliability: 1, autonomy: 2,', 'never votes on reliability'],
  ['weights: { community: 2 }', 'weights: { comunity: 2 }', 'Did you mean "community"?'],
  ['scale: [30, 0]', 'scale: [0, 30]', 'Put the worst first'],
  ['up_to: 20', 'up_to: 19', 'Let it end at 20'],
  ['id: no-export', 'id: no-api', 'is taken'],
  ['full_at: 5', 'full_at: 0', 'full_at'],
])('a methodology with %s changed to %s has one problem', async (from, to, message) => {
  expect(await new Folder('radar').replace(METHODOLOGY, from, to).problems()).toEqual([
    expect.stringContaining(message),
  ]);
});

test.each([
  [
    'oak/reviews/2026-12-01.jsonl',
    signals([4, 85]),
    ':2: The value 85 is outside the scale of reviews, 1 to 5',
  ],
  ['oak/reviews/2026-11-01.jsonl', signals([4]), 'is after 2026-11-01'],
  ['oak/issues/2026-12-01.jsonl', signals([4], { axis: 'context' }), 'issues does not vote on "context"'],
  ['oak/review/2026-12-01.jsonl', signals([4]), 'Did you mean "reviews"?'],
  ['oaks/reviews/2026-12-01.jsonl', signals([4]), 'Unknown tool "oaks"'],
  ['oak.csv', 'a,b', 'radar import'],
])('signals in %s are refused', async (path, content, message) => {
  expect(await bareRadar().write(`data/radar/signals/${path}`, content).problems()).toEqual([
    expect.stringContaining(message),
  ]);
});

test('a tool that ranks first only through a gap is not said to lead', async () => {
  const data = bareRadar(['oak', 'yew']);
  data.write('data/radar/signals/oak/reviews/2026-12-01.jsonl', signals(Array(20).fill(4)));
  data.write('data/radar/signals/yew/reviews/2026-12-01.jsonl', signals(Array(20).fill(4.2)));
  data.write('data/radar/signals/yew/forum/2026-12-01.jsonl', signals(Array(20).fill(0)));
  const [board] = (await data.score()).boards;
  expect(answerOf({ ...board, tools: { oak: { name: 'Oak' }, yew: { name: 'Yew' } } })).toBe(
    'Oak ranks first with 75.0, but is behind Yew on the axes that both have.',
  );
});

test('a renamed tool keeps its signals and its evaluation, beside a board of another method', async () => {
  const data = new Folder('radar');
  const before = await standing(data, 'cedar');
  data.write('data/tools/larch.yaml', `${data.read('data/tools/cedar.yaml')}former_ids: [cedar]\n`);
  data.remove('data/tools/cedar.yaml');
  cpSync(`${REPOSITORY}templates/starter/lab`, data.path('lab'), { recursive: true });
  const { boards } = await data.score('2026-12-01');
  expect(new Set(boards.map(({ method }) => method))).toEqual(new Set(['lab', 'radar']));
  expect(boards.flatMap(({ standings }) => standings)).toContainEqual({ ...before, tool: 'larch' });
});

test('due lists a draft that waits, and evaluations that have expired or were withdrawn', async () => {
  const items = await dueOn(new Folder('radar').root, METHODS, '2026-12-01', 0);
  expect(items.map(({ kind, tool }) => `${kind} ${tool}`)).toEqual([
    'stale damson',
    'pending_draft gorse',
    'missing_evaluation fir',
    'missing_evaluation hazel',
  ]);
});

test('an evaluation stops counting under a version that adds a dimension', async () => {
  const data = new Folder('radar');
  const path = 'lab/methodologies/radar-2.0.yaml';
  data.write(path, data.read(METHODOLOGY)).editYaml(path, (next) => {
    Object.assign(next, { version: '2.0', effective: '2026-12-05' });
    next.axes.push({ id: 'price', name: 'Price' });
    next.aces.weights.price = 1;
  });
  expect((await standing(data, 'birch', '2026-12-04')).evaluation.rating).toBe(68.33);
  expect(await standing(data, 'birch', '2026-12-05')).toMatchObject({
    evaluation: null,
    approvals: [{ state: 'lacks_a_dimension' }],
  });
});

describe('evidence on an axis of weight 0 does not keep a standing fresh', () => {
  const radar = () =>
    bareRadar()
      .editYaml(METHODOLOGY, (methodology) => {
        const job = Object.values(methodology.jobs)[0];
        job.retest_days = 30;
        job.weights = Object.fromEntries(
          methodology.axes.map(({ id }) => [id, Number(id === 'reliability')]),
        );
      })
      .write(
        'data/radar/signals/oak/issues/2026-10-01.jsonl',
        signals(Array(30).fill(3), { date: '2026-09-01' }),
      );
  const stale = { score: 90, tested_on: '2026-09-01', freshness: 'STALE' };

  test('a signal', async () => {
    const data = radar().write('data/radar/signals/oak/forum/2026-12-01.jsonl', signals(Array(20).fill(4)));
    const found = await standing(data, 'oak', TODAY);
    expect(axis(found, 'community').score).toBe(100);
    expect(found).toMatchObject(stale);
  });

  test('an evaluation', async () => {
    const data = radar().write('data/radar/drafts/oak.yaml', handDraft('oak', [9, 9, 9, 9, 9, 9]));
    await at(data, (context) => approve(context, ['oak'], 'Example Reviewer'));
    expect(await standing(data, 'oak', TODAY)).toMatchObject({
      ...stale,
      evaluation: { freshness: 'FRESH' },
    });
  });
});
