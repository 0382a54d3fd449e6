import { expect, test } from 'vitest';
import { METHODS } from '../../src/methods/index.ts';
import { burstDays } from '../../src/methods/lab/importers/reviews/flags.ts';
import { importReviews } from '../../src/methods/lab/importers/reviews/import-reviews.ts';
import { Board, checked } from '../support/dataset.ts';
import { sha256 } from '../support/folder.ts';

/** The people are invented. */
const HEADER = 'Product,Submitted,Stars,Email,Name,Use case,Verified,Affiliated,Review';
const ROWS = [
  'A,2026-02-01,5,ines@mail.example,Ines Quill,The job,yes,no,"Saves me hours, every single week."',
  'a,2026-02-02,2,omar@mail.example,Omar Vetch,minutes for Vetch & Sons,no,no,Great!',
  'Old B,2026-02-03,4,ines@mail.example,Ines Quill,job,yes,yes,Great!',
];

const newBoard = () => new Board().run('a', checked([1, 1, 1])).tool('b', { former_names: ['Old B'] });
const held = (board, tool = 'a') =>
  board
    .read(`data/reviews/${tool}.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const flagsOf = (board, tool) =>
  held(board, tool).map(({ moderation_status, flags = [] }) => [moderation_status, ...flags].join(' '));

function bring(board, lines, options = { scale: [1, 5] }) {
  board.write('private/in.csv', lines.join('\n'));
  const paths = [board.path('private/in.csv')];
  return importReviews({
    methods: METHODS,
    paths,
    options: { root: board.root, ...options },
    today: '2026-06-01',
    progress() {},
  });
}

test('reviews are held for moderation, without a trace of who wrote them, and count once approved', async () => {
  const board = newBoard().write('private/in.csv', [HEADER, ...ROWS].join('\n'));
  const { stdout } = await board.cli('import', 'reviews', board.path('private/in.csv'), '--scale', '1..5');
  expect(stdout).toMatch(/^Added 3 reviews of 2 tools to data\/reviews\/: 3 pending, 0 flagged/);
  // Two of five stars lie a quarter of the way from 1 to 10.
  expect([...held(board), ...held(board, 'b')]).toMatchObject([
    { date: '2026-02-01', score: 10, use_case: 'job', verified: true, is_affiliated: false, row: 2 },
    { date: '2026-02-02', score: 3.25, use_case: null, verified: false, is_affiliated: false, row: 3 },
    { date: '2026-02-03', score: 7.75, use_case: 'job', verified: true, is_affiliated: true, row: 4 },
  ]);
  const written = Object.keys(board.hashes('data'))
    .map((path) => board.read(`data/${path}`))
    .join('');
  expect(written).not.toMatch(/ines|omar|quill|vetch|mail\.example|hours|great/i);
  expect(written).not.toContain(sha256('ines@mail.example').slice(0, 16));
  expect(held(board)[0].marks).not.toContain(held(board, 'b')[0].marks[0]);

  expect((await board.standing()).community_score).toBe(null);
  board.replace('data/reviews/a.jsonl', /pending/g, 'approved');
  expect((await board.standing()).community_score).toBe(100);
});

test('a later export adds only its new rows, flags the duplicates, and leaves what was moderated', async () => {
  const board = newBoard();
  await bring(board, [HEADER, ...ROWS]);
  const moderated = board.replace('data/reviews/a.jsonl', 'pending', 'approved').read('data/reviews/a.jsonl');
  expect(await bring(board, [HEADER, ...ROWS.toReversed()])).toMatch(/^Nothing is new/);
  const fresh = 'a,2026-02-08,3,new@mail.example,,,yes,no,Great!';
  const summary = await bring(board, [
    ...[HEADER, ...ROWS, fresh, fresh],
    'a,2026-02-09,5,Ines+again@Mail.example,,,yes,no,',
    'b,2026-02-09,5,copy@mail.example,,,yes,no,SAVES me hours every single week',
  ]);
  expect(summary).toMatch(/1 pending, 3 flagged. 3 others were there already.\n.*in.csv:6: duplicate/);
  expect(board.read('data/reviews/a.jsonl').startsWith(moderated)).toBe(true);
  expect(flagsOf(board)).toEqual([
    'approved',
    'pending',
    'pending',
    'flagged duplicate',
    'flagged duplicate',
  ]);
  expect(flagsOf(board, 'b')).toEqual(['pending', 'flagged duplicate']);

  board.remove('private/reviews');
  expect(await bring(board, [HEADER, ...ROWS])).toMatch(
    /0 pending, 3 flagged.*another private\/reviews\/key/s,
  );
});

test("a burst is five reviews or more on a day, at four times the tool's usual rate", async () => {
  const days = (counts) => counts.flatMap((count, index) => Array(count).fill(`2026-03-1${index}`));
  const bursts = (counts) => [...burstDays(days(counts))].map((day) => Number(day.at(-1)));
  expect(
    [[4], [5], [9, 10, 9, 11], [2, 2, 7, 2], [2, 2, 8, 2], [1, 0, 0, 0, 6, 6, 0, 0, 0, 1]].map(bursts),
  ).toEqual([[], [0], [], [], [2], [4, 5]]);

  const board = newBoard();
  const rows = days([1, 0, 5]).map((day) => `${day};9,5`);
  await bring(board, ['Reviews of March', 'when;rating', ...rows], {
    tool: 'a',
    column: [{ role: 'date', heading: 'when' }],
  });
  expect(flagsOf(board)).toEqual(['pending', ...Array(5).fill('flagged burst')]);
  expect(held(board)[0].score).toBe(9.5);
});

test('every bad row is named at once, the scale is never guessed, and nothing is written', async () => {
  const board = newBoard();
  const rows = [
    'c,2026-02-01,9,yes',
    'a,2027-01-01,9,yes',
    'a,2026-02-01,11,yes',
    'a,2026-02-01,9,maybe',
    'a,01/02/2026,9,no',
    'a,2026-02-01,9,5,no',
  ];
  const { problems } = await bring(
    board,
    ['tool,date,score,verified', 'a,2026-02-01,9,yes', ...rows],
    {},
  ).catch((error) => error);
  const messages = [
    /^3 Unknown tool "c"/,
    /^4 .*future/,
    /^5 .*11 is outside 1..10/,
    /^6 .*"maybe"/,
    /^7 .*--date-order/,
    /^8 .*5 cells/,
  ];
  expect(problems.map(({ line, message }) => `${line} ${message}`)).toEqual(
    messages.map((message) => expect.stringMatching(message)),
  );
  await expect(bring(board, [HEADER, ...ROWS], {})).rejects.toThrow(/--scale 1..5 or --scale 1..10/);
  await expect(bring(board, ['tool,score', 'a,9'], {})).rejects.toThrow(/--column date=HEADING/);
  expect(await bring(board, [HEADER, ...ROWS], { scale: [1, 5], dryRun: true })).toMatch(/^Would add 3/);
  const { exitCode, stderr } = await board.cli(
    'import',
    'reviews',
    board.path('private/in.csv'),
    '--job',
    'job',
  );
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/--job is not for reviews/)]);
  expect([board.has('data/reviews'), board.has('private/reviews')]).toEqual([false, false]);
});
