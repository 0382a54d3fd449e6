/** The seam, proved: a copy of the package gains one folder and one line, and is compiled and used as it is. */
import { cpSync, symlinkSync } from 'node:fs';
import { execa } from 'execa';
import { parseHTML } from 'linkedom';
import { beforeAll, expect, test } from 'vitest';
import { REPOSITORY } from '../support/cli.ts';
import { Folder } from '../support/folder.ts';
import { gitIn } from '../support/ledger.ts';

const laps = (tool, date, seconds) => [`data/toy/${tool}-${date}.yaml`, { tool, date, seconds }];
const page = (path) => parseHTML(data.read(`dist/${path}`)).document;
const texts = (root, selector) => [...root.querySelectorAll(selector)].map((node) => node.textContent.trim());

let data, cli, second;

beforeAll(async () => {
  const release = new Folder();
  for (const path of ['bin', 'src', 'scripts/compile', 'package.json', 'tsconfig.json', 'data/schema.sql'])
    cpSync(REPOSITORY + path, release.path(path), { recursive: true });
  symlinkSync(`${REPOSITORY}node_modules`, release.path('node_modules'));
  cpSync(`${REPOSITORY}tests/fixtures/toy-method`, release.path('src/methods/toy'), { recursive: true });
  release.replace('src/methods/index.ts', '];', "  (await import('./toy/index.ts')).toy,\n];");
  await execa({ cwd: release.root })`npm run compile`;

  const run = (...args) =>
    execa(process.execPath, [release.path('bin/ledgerboard.js'), ...args, '--root', data.root], {
      reject: false,
    });
  cli = Object.assign(
    async (...args) => {
      const { exitCode, stdout, stderr } = await run(...args);
      if (exitCode !== 0) throw new Error(stderr);
      return stdout;
    },
    { run },
  );

  data = new Folder()
    .write('ledgerboard.yaml', { title: 'Laps', url: 'https://laps.example', invented: true })
    .write('lab/methodologies/laps-1.yaml', {
      ...{ id: 'laps', version: '1', name: 'Laps', method: 'toy', effective: '2026-01-01' },
      categories: { sorting: { name: 'Sorting' } },
      jobs: { sort: { name: 'Sort a list', category: 'sorting' } },
    })
    .write(...laps('alder', '2026-01-02', [0.033, 0.035]))
    .write(...laps('birch', '2026-01-02', [0.05, 0.07]))
    .write(...laps('cedar', '2026-01-02', [0.06, 0.09]));
  for (const name of ['Alder', 'Birch', 'Cedar', 'Damson'])
    data.write(`data/tools/${name.toLowerCase()}.yaml`, { name, categories: ['sorting'] });
  await cli('publish', '--as-of', '2026-01-02');
  data.write(...laps('damson', '2026-02-01', [0.011, 0.013]));
  second = await cli('publish', '--as-of', '2026-02-01');
  await cli('build');
});

test('it is scored in its own unit, and the lowest time ranks first', async () => {
  const [board] = JSON.parse(await cli('score', '--json')).jobs;
  expect(board.measure).toEqual({ unit: 's', better: 'lower', range: null, digits: 3 });
  expect(board.standings.map(({ tool, score, rank, rank_range }) => [tool, score, rank, rank_range])).toEqual(
    [
      ['damson', 0.012, 1, [1, 1]],
      ['alder', 0.034, 2, [2, 2]],
      ['birch', 0.06, 3, [3, 4]],
      ['cedar', 0.075, 3, [3, 4]],
    ],
  );
  expect(await cli('score', '--as-of', '2026-01-02')).toMatch(
    /lower is better\n.*\n +1 +Alder +0\.034 s +0\.033 to 0\.035/,
  );
});

test('its changes name their cause, and keep its digits', () => {
  expect(second).toContain('Damson entered at 1st with 0.012 s: new laps of 2026-02-01');
  expect(second).toContain('Alder fell from 1st to 2nd: the move of Damson');
  const { changes } = data.json('data/editions/2026-02-01/edition.json');
  expect(changes.find(({ tool }) => tool === 'alder').to).toMatchObject({ score: 0.034, rank: 2 });
});

test.each(['jobs/sort/index.html', 'editions/2026-02-01/jobs/sort/index.html'])(
  '%s shows its measure',
  (path) => {
    const table = page(path).querySelector('table.board');
    expect(texts(table, 'caption')[0]).toContain('scores in s, where lower is better');
    expect(texts(table, '.score')).toEqual(['Score (s)', '0.012', '0.034', '0.060', '0.075']);
    expect(table.querySelector('th.score').dataset.bestFirst).toBe('ascending');
    const dots = [...table.querySelectorAll('circle')].map((dot) =>
      Number.parseFloat(dot.getAttribute('cx')),
    );
    expect(dots).toEqual(dots.toSorted((a, b) => a - b));
    expect(dots.at(-1) - dots[0]).toBeGreaterThan(50);
  },
);

test('so do its history, badges, chart and CSV', () => {
  expect(page('tools/alder/index.html').body.textContent).toMatch(/0\.034 s, 2nd[^]*0\.034 s, 1st/);
  expect(data.read('dist/jobs/sort/badges/alder.svg')).toContain('2nd of 4. 0.034 s (lower is better)');
  expect(data.read('dist/jobs/sort/scores.svg')).toContain('>0.033–0.035<');
  expect(data.read('dist/data/jobs/sort.csv')).toMatch(
    /,unit,better,position,notice\n1,damson,Damson,0\.012,.*,s,lower,/,
  );
});

test('its evidence is checked, sealed and audited', async () => {
  const git = gitIn(data);
  git('init', '-q');
  git.commit('Publish');
  expect(await cli('verify', '--history')).toContain('follow from the evidence');

  data.write(...laps('alder', '2026-01-02', [0.001])).write(...laps('elm', '2026-02-01', [1]));
  expect((await cli.run('check')).stderr).toContain('data/toy/elm-2026-02-01.yaml:1: Unknown tool "elm"');
  data.remove('data/toy/elm-2026-02-01.yaml');
  const { stderr } = await cli.run('verify', '--history');
  expect(stderr).toContain('data/toy/alder-2026-01-02.yaml:1: This is published, and has been edited since');
  expect(stderr).toContain('An uncommitted change altered this file');
});
