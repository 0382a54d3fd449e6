import { execa } from 'execa';
import { describe, expect, it } from 'vitest';
import { BIN, command, ledgerboard } from '../support/cli.ts';
import { Folder } from '../support/folder.ts';

it('prints boards that a person can read', async () => {
  const { stdout } = await new Folder('demo').cli('score', '--as-of', '2026-12-01');
  expect(stdout).toContain('as of 2026-12-01 (invented data)');
  expect(stdout).toMatch(/=1 +Birch +85\.0 +6[5-7]\.\d to 8[78]\.\d +high +100% +2026-08-03 +TESTED, FRESH/);
  expect(stdout).toMatch(/- +Ivy .* NOT YET TESTED/);
});

it('explains a score down to lines that hold the values it quotes', async () => {
  const data = new Folder('demo');
  const { stdout } = await data.cli('explain', 'notes.meeting', 'birch', '--as-of', '2026-12-01');
  expect(stdout).toContain('Score 84.96 = ');
  const lineAt = (path, line) => data.read(path).split('\n')[line - 1];
  const kinds = [
    [/mean\(word_accuracy ([\d.]+),.*\[(.+):(\d+)\]/g, 18, (value) => `"word_accuracy": ${value}`],
    [/readability (\d+) by rater-\d \[(.+):(\d+)\]/g, 54, (value) => `"score": ${value}`],
    [/: (\w+): [\d.]+ of [\d.]+ \[(.+):(\d+)\]/g, 7, (value) => `answer: ${value}`],
  ];
  for (const [pattern, count, written] of kinds) {
    const cited = [...stdout.matchAll(pattern)];
    expect(cited).toHaveLength(count);
    for (const [, value, path, line] of cited) expect(lineAt(path, line)).toContain(written(value));
  }
});

it('answers a query', async () => {
  const { stdout } = await new Folder('demo').cli('db', '--json', 'SELECT count(*) AS tools FROM tools');
  expect(JSON.parse(stdout)).toEqual([{ tools: 10 }]);
});

it('gives every error at once from each command, and leaves the last site and database whole', async () => {
  const data = new Folder('demo');
  await data.cli('build');
  data
    .replace('data/tools/alder.yaml', 'url', 'ulr')
    .replace('data/facts/elm.yaml', 'switch off', 'stop')
    .write('data/test_runs/2026-11-26-fir/x', '');
  const before = data.hashes();
  for (const command of ['check', 'score', 'build']) {
    const { exitCode, stdout, stderr } = await data.cli(command);
    expect([exitCode, stdout]).toEqual([1, '']);
    expect(stderr.split('\n').map((line) => line.split(': ')[0])).toEqual([
      'data/facts/elm.yaml:4',
      'data/test_runs/2026-11-26-fir/x:1',
      'data/tools/alder.yaml:2',
      '',
      '3 problems found.',
    ]);
  }
  expect(data.hashes()).toEqual(before);
});

it.each([
  [['scroe'], 'Did you mean score?'],
  [['score', '--as-of', '2026-13-01'], 'a day that exists'],
  [['build', '--base', '/a"b/'], 'Give a path'],
  [['explain', 'notes.meting', 'birch'], 'Did you mean "notes.meeting"?'],
])('exits with 2 for the wrong call %j', async (args, hint) => {
  expect(await new Folder('demo').cli(...args)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(hint),
  });
});

it('never builds into a folder that it did not make', async () => {
  const data = new Folder('demo').write('mine/notes.txt', 'Keep this.');
  const before = data.hashes();
  for (const out of ['mine', '.', 'data/site'])
    expect((await data.cli('build', '--out', data.path(out))).exitCode).toBe(2);
  expect(data.hashes()).toEqual(before);
});

it('ends quietly when its reader leaves', async () => {
  const child = execa(process.execPath, [BIN, 'score', '--json', '--root', new Folder('demo').root]);
  child.stdout.destroy();
  expect(await child).toMatchObject({ exitCode: 0, stderr: '' });
});

describe('init', () => {
  it.each([
    ['starter', 2],
    ['demo', 11],
    ['lab', 0],
  ])('starts a %s dataset that builds at once, with %i ranks', async (template, ranks) => {
    const data = new Folder().write('.gitignore', 'mine');
    expect((await command(['init', data.root, '--template', template])).exitCode).toBe(0);
    expect(
      (await data.cli('build', '--as-of', template === 'demo' ? '2026-12-01' : '2027-01-01')).exitCode,
    ).toBe(0);
    const standings = Object.keys(data.hashes('dist/data/jobs'))
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => data.json(`dist/data/jobs/${name}`).standings);
    expect(standings.filter(({ rank }) => rank !== null)).toHaveLength(ranks);
    expect(data.read('.gitignore')).toMatch(/^mine\n[^]*^\/private\/$/m);
    expect(Object.keys(data.json('.vscode/settings.json')['yaml.schemas']).every(data.has)).toBe(true);
  });

  it('overwrites no dataset', async () => {
    const data = new Folder('demo');
    const before = data.hashes();
    expect((await ledgerboard(['init', data.root])).exitCode).toBe(2);
    expect(data.hashes()).toEqual(before);
  });

  it('keeps hashed files whole through a checkout that turns LF into CRLF', async () => {
    const [data, clone] = [new Folder(), new Folder()];
    await command(['init', data.root, '--template', 'demo']);
    const git = execa({ cwd: data.root });
    await git`git init -q`;
    await git`git add -A`;
    await git`git -c user.name=Editor -c user.email=editor@boards.example commit -qm Start`;
    await git`git clone -q -c core.autocrlf=true . ${clone.root}`;
    expect(clone.read('data/tools/alder.yaml')).toContain('\r\n');
    expect((await clone.score()).boards).toEqual((await data.score()).boards);
  });
});
