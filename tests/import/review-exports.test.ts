/** The two readers of a review site's export agree on what its ids and ratings mean. */
import { describe, expect, test } from 'vitest';
import { Folder } from '../support/folder.ts';

const table = (...rows) => ['id,tool,date,rating', ...rows].join('\n');
const bring = (data, command, text) =>
  data.write('private/in.csv', text).cli(...command, data.path('private/in.csv'));

describe.each([
  ['radar', ['radar', 'import']],
  ['demo', ['import', 'reviews', '--scale', '1..5']],
])('in the %s template', (template, command) => {
  test('a review counts once, however its id and rating were saved', async () => {
    const data = new Folder(template);
    expect((await bring(data, command, table('101,birch,2026-11-03,4'))).exitCode).toBe(0);
    const before = data.hashes('data');
    expect((await bring(data, command, table('101.0,birch,2026-11-03,4/5'))).exitCode).toBe(0);
    expect(data.hashes('data')).toEqual(before);
  });

  test('a rounded id is refused', async () => {
    const { stderr } = await bring(new Folder(template), command, table('1.23457E+11,birch,2026-11-03,4'));
    expect(stderr).toContain(':2: The id "1.23457E+11" has lost digits');
  });
});

test("a radar drops no rating for sharing another's id", async () => {
  const data = new Folder('radar');
  const text = table('7,birch,2026-11-03,4', '7,birch,2026-11-03,1');
  expect((await bring(data, ['radar', 'import'], text)).stderr).toMatch(
    /:3: .* the id "7" and another rating/,
  );
  expect((await bring(data, ['radar', 'import', '--column', 'id='], text)).stdout).toContain('2 signals');
});
