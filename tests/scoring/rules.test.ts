/** One rule at a time. Each expected value is worked out by hand. */
import { describe, expect, it } from 'vitest';
import { place } from '../../src/core/board/ranks.ts';
import { Board, checked, methodologyOf, repeated } from '../support/dataset.ts';
import { jsonLines, sha256 } from '../support/folder.ts';

const result = (task, repetition, outcome, more = {}) => ({ task, repetition, outcome, ...more });
const rated = (scores, more = {}) =>
  scores.map((score, index) => ({ task: 't1', criterion: 'good', rater: `r${index}`, score, ...more }));
const JUDGED = {
  tasks: 1,
  task: { criteria: { good: 'quality' } },
  category: { weights: { accuracy: 1, quality: 1 } },
};
const anchored = (of, more = {}) => ({
  weights: { accuracy: 1, other: 1 },
  anchors: {
    other: {
      of,
      steps: [
        { below: 0.3, score: 10 },
        { up_to: 0.6, score: 6 },
      ],
      otherwise: 2,
      ...more,
    },
  },
});
const RUBRIC = {
  weights: { accuracy: 3, other: 1 },
  rubrics: { other: { audit: { full: 3, part: 1 }, dpa: { offered: 1 } } },
};

describe('weights', () => {
  it('keeps pinned ones exact, scales the rest, and drops those of 0', async () => {
    const job = { deltas: { accuracy: 10, quality: -20 }, pinned: { other: 15 } };
    const board = await new Board({
      category: { weights: { accuracy: 50, quality: 20, other: 33 } },
      job,
    }).board();
    expect(board.weights).toEqual({ accuracy: 0.85, other: 0.15 });
  });
});

describe('which evidence counts', () => {
  it('prefers a complete group to a newer incomplete one, and names the newer', async () => {
    const data = new Board()
      .run('a', checked([0, 0, 0]))
      .run('a', checked([1]), { date: '2026-02-01', model: 'two' });
    const { standings, evidence } = await data.board();
    expect(standings[0].score).toBe(10);
    expect(evidence.a).toMatchObject({
      model: 'one',
      superseded: 0,
      incomplete: [{ model: 'two', tasks: 1 }],
    });
  });

  it("takes each task's newest run within a group, and dates the result by the oldest used", async () => {
    const { standings, evidence } = await new Board()
      .run('a', checked([0, 0, 0]))
      .run('a', checked([1]), { date: '2026-02-01' })
      .board();
    expect(standings[0]).toMatchObject({ score: 40, tested_on: '2026-01-01', status: 'TESTED' });
    expect(evidence.a.superseded).toBe(1);
  });

  it('never mixes plans', async () => {
    const data = new Board()
      .run('a', checked([0, 0, 0]))
      .run('a', checked([1, 1]), { date: '2026-02-01', plan: 'free' });
    expect(await data.standing()).toMatchObject({ score: 100, missing_tasks: ['t3'], rank: 1 });
  });

  it('ignores interrupted results wholly', async () => {
    const data = new Board()
      .run('a', checked([1, 1, 1]))
      .run('a', [result('t1', 1, 'interrupted')], { date: '2026-02-01' });
    data.tool('b', { categories: [] }).run('b', [result('t1', 1, 'interrupted')]);
    const { standings, evidence } = await data.board();
    expect(standings).toMatchObject([{ tool: 'a', score: 100, tested_on: '2026-01-01' }]);
    expect(evidence.a.interrupted).toBe(1);
  });

  it('lists a tool of another category that ran, and no discontinued tool', async () => {
    const data = new Board()
      .tool('a', { categories: [] })
      .tool('b', { status: 'discontinued' })
      .tool('c', { status: 'pivoted' });
    const { standings } = await data
      .run('a', checked([1, 1, 1]))
      .run('b', checked([1, 1, 1]))
      .board();
    expect(standings.map(({ tool }) => tool)).toEqual(['a', 'c']);
  });

  it('counts what a task has when it lacks a check, and calls the task missing', async () => {
    const data = new Board({ tasks: 2, task: { checks: { right: 'accuracy', neat: 'accuracy' } } });
    data.run('a', [
      result('t1', 1, 'ok', { checks: { right: 1 } }),
      result('t2', 1, 'ok', { checks: { right: 0, neat: 0 } }),
    ]);
    expect(await data.standing()).toMatchObject({
      score: 55,
      status: 'PARTIALLY_TESTED',
      missing_tasks: ['t1'],
    });
  });

  it('forgives the share of tasks in max_missing, rounded down', async () => {
    const data = new Board({ tasks: 10, max_missing: 0.3 })
      .run('a', checked(Array(7).fill(1)))
      .run('b', checked(Array(6).fill(1)));
    expect((await data.board()).standings.map(({ rank }) => rank)).toEqual([1, null]);
  });

  it('leaves out runs, ratings and facts dated after the day asked for', async () => {
    const data = new Board(JUDGED)
      .run('a', checked([1]), { ratings: rated([2], { date: '2026-03-01' }) })
      .run('b', checked([1]), { date: '2026-02-01' });
    expect((await data.board('2026-01-31')).standings.map(({ score }) => score)).toEqual([100, null]);
    expect((await data.score()).asOf).toBe('2026-03-01');
    expect((await data.standing()).score).toBe(60);
  });

  it("counts a rater's newest rating, and no model's", async () => {
    const data = new Board(JUDGED).run('a', checked([1]), {
      ratings: [...rated([2]), ...rated([1], { rater: 'model', evaluator_type: 'llm_judge' })],
    });
    const later = jsonLines(
      [4, 8].flatMap((score) =>
        rated([score], { repetition: 1, evaluator_type: 'human', date: '2026-01-05' }),
      ),
    );
    data.write(`data/test_runs/2026-01-01-a/ratings/2026-01-05-${sha256(later).slice(0, 12)}.jsonl`, later);
    expect((await data.standing()).dimensions.quality.score).toBe(8);
  });

  it('counts runs and facts under a former id', async () => {
    const data = new Board({ category: RUBRIC }).run('old', checked([1, 1, 1]));
    data
      .facts('old', [
        { item: 'audit', answer: 'full' },
        { item: 'dpa', answer: 'offered' },
      ])
      .remove('data/tools/old.yaml');
    expect((await data.tool('a', { former_ids: ['old'] }).board()).standings).toMatchObject([
      { tool: 'a', score: 100, coverage: 1 },
    ]);
  });
});

describe('dimensions', () => {
  const three = [0, 0.2, 1].map((right, index) => result('t1', index + 1, 'ok', { checks: { right } }));

  it('takes the median of repetitions on a scale from 1, or their mean from 0 if told to', async () => {
    expect((await new Board({ tasks: 1 }).run('a', three).standing()).score).toBe(28);
    expect(
      (await new Board({ tasks: 1, floor: 0, combine: { repetitions: 'mean' } }).run('a', three).standing())
        .score,
    ).toBe(40);
  });

  it("takes the raters' median, or their mean if told to", async () => {
    const quality = async (more) =>
      (
        await new Board({ ...JUDGED, ...more })
          .run('a', checked([1]), { ratings: rated([2, 3, 10]) })
          .standing()
      ).dimensions.quality;
    expect(await quality({})).toEqual({ score: 3, measured: null, judged: 3, documented: null });
    expect((await quality({ combine: { raters: 'mean' } })).score).toBe(5);
  });

  it('gives an expected refusal 10, and anything else there the floor', async () => {
    const data = new Board({
      tasks: [{ expect: 'refusal' }, { expect: 'refusal' }, {}],
      category: anchored('failure_rate'),
    });
    data.run('a', [
      result('t1', 1, 'refused'),
      result('t2', 1, 'ok', { checks: { right: 1 } }),
      result('t3', 1, 'refused'),
    ]);
    expect((await data.standing()).dimensions).toMatchObject({ accuracy: { score: 4 }, other: { score: 6 } });
  });

  it('makes no judged score from failures alone, even rated ones', async () => {
    const data = new Board({ ...JUDGED, tasks: 2 }).run(
      'a',
      [result('t1', 1, 'failed'), ...checked([undefined, 1])],
      { ratings: rated([9, 9]) },
    );
    expect(await data.standing()).toMatchObject({ coverage: 0.5, score: 55 });
  });

  it('lets an unrated output add nothing, whatever failed beside it', async () => {
    const results = [...checked([1, 1]), result('t2', 2, 'timeout'), result('t3', 1, 'failed')];
    const data = new Board({ ...JUDGED, tasks: 3 }).run('a', results, { ratings: rated([9]) });
    expect((await data.standing()).dimensions.quality.score).toBe(5);
  });

  it('reads "below" as < and "up_to" as ≤, whatever floating point makes of the product', async () => {
    const scoreAt = async (size) =>
      (
        await new Board({ tasks: 1, category: anchored('size', { per: 3 }) })
          .run('a', checked([1], { metrics: { size } }))
          .standing()
      ).dimensions.other.score;
    expect([await scoreAt(0.099), await scoreAt(0.1), await scoreAt(0.2), await scoreAt(0.201)]).toEqual([
      10, 6, 6, 2,
    ]);
  });

  it('knows a cost of 0 as free and no cost as unknown, and caps attempts at 4', async () => {
    const data = new Board({ tasks: 2, category: anchored('cost_per_usable_output') });
    data
      .run('free', checked([1, 1], { metrics: { cost_usd: 0 } }))
      .run('half', checked([1, 0], { metrics: { cost_usd: 0.1 } }));
    data
      .run('none', checked([0, 0], { metrics: { cost_usd: 0.1 } }))
      .run('unknown', [...checked([1], { metrics: { cost_usd: 0 } }), ...checked([undefined, 1])]);
    const costs = Object.fromEntries(
      (await data.board()).standings.map(({ tool, quantities }) => [tool, quantities.cost_per_usable_output]),
    );
    expect(costs).toEqual({ free: 0, half: 0.2, none: 0.4, unknown: undefined });
  });

  it('gives a tool that always fails the floor on all but its rubrics', async () => {
    const data = new Board({ tasks: 1, category: anchored('cost_per_usable_output') }).run('a', [
      result('t1', 1, 'failed', { metrics: { cost_usd: 0 } }),
    ]);
    expect(await data.standing()).toMatchObject({
      score: 10,
      dimensions: { other: { score: 1, measured: 1 } },
    });
  });

  it.each([
    [{}, 'pro', 10],
    [{ answer: 'part' }, 'pro', 5],
    [{ answer: 'not_stated' }, 'pro', 2.5],
    [{ contradicted: 'Not so.' }, 'pro', 2.5],
    [{ enterprise_only: true }, 'pro', 2.5],
    [{ enterprise_only: true }, 'enterprise', 10],
    [{ item: 'dpa', answer: 'offered' }, 'pro', undefined],
  ])('scores a rubric with %j on the %s plan as %s', async (fact, plan, score) => {
    const data = new Board({ category: RUBRIC }).run('a', checked([1, 1, 1]), { plan });
    data.facts('a', [
      { item: 'audit', answer: 'full', ...fact },
      { item: 'dpa', answer: 'offered' },
    ]);
    expect((await data.standing()).dimensions.other?.documented).toBe(score);
  });

  it('gives no score for facts alone, or while a required dimension has none', async () => {
    const facts = [
      { item: 'audit', answer: 'full' },
      { item: 'dpa', answer: 'offered' },
    ];
    const data = new Board({ category: RUBRIC, job: { requires: ['other'] } }).run('a', checked([1, 1, 1]));
    data
      .tool('b')
      .facts('b', facts)
      .run('c', [result('t1', 1, 'ok')])
      .facts('c', facts);
    expect((await data.board()).standings.map(({ status }) => status)).toEqual(
      Array(3).fill('NOT_YET_TESTED'),
    );
  });

  it('is not misled by ids that every JavaScript object has', async () => {
    const data = new Board({
      tasks: 1,
      task: { checks: { right: 'accuracy', constructor: 'accuracy' } },
      category: anchored('constructor'),
    });
    expect(await data.run('constructor', checked([1])).standing('constructor')).toMatchObject({
      score: 100,
      coverage: 0.5,
      missing_tasks: ['t1'],
    });
  });
});

describe('freshness and confidence', () => {
  it.each([
    ['2026-01-11', 'FRESH', 'high', 1],
    ['2026-01-12', 'STALE', 'medium', 1],
    ['2026-01-21', 'STALE', 'medium', 1],
    ['2026-01-22', 'EXPIRED', 'medium', null],
  ])('with a window of 10 days, is on %s %s and %s', async (day, freshness, confidence, rank) => {
    const data = new Board({ category: { retest_days: 10 } }).run('a', repeated(checked([1, 1, 1]), 3));
    expect(await data.standing('a', day)).toMatchObject({ freshness, confidence, rank, score: 100 });
  });

  it('does not age without a window, and a release only flags a re-test', async () => {
    const data = new Board()
      .tool('a', { events: [{ date: '2026-02-01', kind: 'release', note: 'Version 2.' }] })
      .run('a', checked([1, 1, 1]));
    expect(await data.standing('a', '2060-01-01')).toMatchObject({
      freshness: 'FRESH',
      retest_because: ['2026-02-01: Version 2.'],
    });
  });

  it('flags runs on another prompt or another version of a check', async () => {
    const versions = (version) => ({ check_versions: { t2: { right: version } } });
    const data = new Board()
      .run('a', checked([1, 1, 1]), versions('1'))
      .run('b', checked([1, 1, 1]), versions('2'));
    const board = await data.replace('lab/benchmarks/tasks.yaml', 'Do t1.', 'Do t1 well.').board();
    expect(board.standings[0]).toMatchObject({ freshness: 'STALE', stale_because: ['prompt'] });
    expect(board.warnings).toEqual([
      expect.stringContaining('prompt of t1'),
      expect.stringContaining('versions of the check right'),
    ]);
  });

  it.each([
    [5, 'FRESH'],
    [6, 'STALE'],
  ])('after a new version adds %i%% that the archive lacks, is %s', async (added, freshness) => {
    // From 100, a floor score on 5% takes 4.5 points, and on 6% it takes 5.4.
    const data = new Board().run('a', checked([1, 1, 1]));
    const category = { weights: { accuracy: 100 - added, other: added } };
    data.write(
      'lab/methodologies/m-2.yaml',
      methodologyOf({ version: '2', effective: '2026-06-01', category }),
    );
    expect((await data.board('2026-05-31')).methodology).toBe('m-1');
    expect(await data.board('2026-06-01')).toMatchObject({ methodology: 'm-2', standings: [{ freshness }] });
  });

  it.each([
    [
      'agreeing raters',
      [
        [2, 2],
        [5, 5],
        [9, 9],
      ],
      'high',
    ],
    [
      'raters with no variance',
      [
        [5, 5],
        [5, 5],
        [5, 5],
      ],
      'high',
    ],
    [
      'disagreeing raters',
      [
        [2, 9],
        [9, 2],
        [5, 5],
      ],
      'medium',
    ],
    ['an output with one rater', [[2, 2], [5, 5], [9]], 'low'],
  ])('with %s has %j as %s', async (_, panels, confidence) => {
    const ratings = panels.flatMap((scores, index) => rated(scores, { repetition: index + 1 }));
    expect(
      (await new Board(JUDGED).run('a', repeated(checked([1]), 3), { ratings }).standing()).confidence,
    ).toBe(confidence);
  });
});

describe('intervals and ranks', () => {
  // SciPy's beta.ppf, at tails of 3.5% and 6.5%: three standard errors of 2,000 draws either side of 5%.
  const within = ([least, most]) => expect.toSatisfy((end) => least <= end && end <= most);
  const passing = (passes, tasks) =>
    checked(Array.from({ length: tasks }, (_, task) => Number(task < passes)));

  it.each([
    [0, 3, [0, 0], [59.79, 67.29]],
    [20, 20, [84.56, 87.23], [100, 100]],
    [19, 20, [76.68, 79.69], [99.66, 99.83]],
    [70, 100, [60.75, 62.23], [76.97, 78.18]],
  ])('gives %i passes in %i the Clopper–Pearson interval', async (passes, tasks, ...ends) => {
    const { interval } = await new Board({ tasks, floor: 0 }).run('a', passing(passes, tasks)).standing();
    expect(interval).toEqual(ends.map(within));
  });

  it('gives a tool that always failed the interval of no passes', async () => {
    const failed = checked([0, 0, 0], { outcome: 'failed', checks: undefined });
    const { interval } = await new Board({ floor: 0 }).run('a', failed).standing();
    expect(interval).toEqual([0, within([59.79, 67.29])]);
  });

  it('weighs the unseen task against only those that feed the dimension', async () => {
    const tasks = Array.from({ length: 20 }, (_, task) => ({
      checks: { right: task < 3 ? 'accuracy' : 'other' },
    }));
    const category = { weights: { accuracy: 1, other: 1e-6 } };
    const { interval } = await new Board({ tasks, category, floor: 0 }).run('a', passing(20, 20)).standing();
    expect(interval).toEqual([within([32.71, 40.21]), 100]);
  });

  it('opens a new group when any member of the last is above', () => {
    const tools = { a: [90, 88, 92], b: [87, 80, 94], c: [85, 82, 88], d: [84, 81, 87.99] };
    const placed = place(
      Object.entries(tools).map(([tool, [score, ...interval]]) => ({ tool, score, interval })),
      { better: 'higher' },
    );
    expect([...placed.values()].map(({ rank }) => rank)).toEqual([1, 1, 1, 4]);
    expect(placed.get('d')).toEqual({
      rank: 4,
      position: 4,
      rank_range: [2, 4],
      indistinguishable_from: ['b', 'c'],
    });
  });

  it('gives equal scores one rank, whichever file is read first', async () => {
    for (const [first, second] of [
      ['1', '2'],
      ['2', '1'],
    ]) {
      const data = new Board()
        .run('a', checked([1, 0, 1]), { id: first })
        .run('b', checked([1, 0, 1]), { id: second });
      expect((await data.board()).standings).toMatchObject([
        { tool: 'a', rank: 1 },
        { tool: 'b', rank: 1 },
      ]);
    }
  });

  it('does not rank a tool that ran only the two easiest of six tasks', async () => {
    const data = new Board({ tasks: 6 }).run('a', checked([1, 1])).run('b', checked([1, 1, 0, 0, 0, 0]));
    expect((await data.board()).standings).toMatchObject([
      { tool: 'b', rank: 1 },
      { tool: 'a', rank: null, status: 'PARTIALLY_TESTED', score: 100 },
    ]);
  });

  it('names no sole leader that leads only by leaving a dimension out', async () => {
    const data = new Board({ tasks: 30, category: RUBRIC })
      .run('a', checked(Array(30).fill(0.9)))
      .run('b', checked(Array(30).fill(1)));
    const board = await data
      .facts(
        'b',
        ['audit', 'dpa'].map((item) => ({ item, answer: 'not_stated' })),
      )
      .board();
    expect(board.standings).toMatchObject([
      { tool: 'a', rank: 1, shared_score: 91 },
      { tool: 'b', rank: 2, score: 77.5, shared_score: 100 },
    ]);
    expect(board).toMatchObject({ shared_dimensions: ['accuracy'], leaders: ['a', 'b'] });
  });
});

it.each([
  [9, 100],
  [10, 98],
  [50, 90],
  [80, 90],
])('with %i reviews of 5, a lab score of 100 is decided as %f', async (count, decision_score) => {
  const review = {
    date: '2026-01-01',
    score: 5,
    use_case: 'job',
    verified: true,
    moderation_status: 'approved',
    is_affiliated: false,
  };
  const ignored = [{ verified: false }, { moderation_status: 'pending' }, { is_affiliated: true }].map(
    (flaw) => ({ ...flaw, score: 1 }),
  );
  const rows = [...Array(count).fill({}), ...ignored].map((more, index) => ({
    id: `r${index}`,
    ...review,
    ...more,
  }));
  const data = new Board().run('a', checked([1, 1, 1])).write('data/reviews/a.jsonl', jsonLines(rows));
  expect(await data.standing()).toMatchObject({ score: 100, community_score: 50, decision_score });
});
