import { cpSync, readdirSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { succeed } from '../support/cli.ts';
import { Folder } from '../support/folder.ts';
import { breaches, copyOf, gitIn, publishOn } from '../support/ledger.ts';
import { checkLinks } from '../support/links.ts';

const FIRST = '2026-12-01';
const data = new Folder();

// The templates share their tools' ids, so most tools stand under all three methods.
beforeAll(async () => {
  await succeed(['init', data.root, '--template', 'demo']);
  for (const template of ['radar', 'quality']) {
    const other = new Folder(template);
    for (const name of readdirSync(other.path('data/tools'))) {
      const path = `data/tools/${name}`;
      if (!data.has(path)) continue;
      const [ours, theirs] = [data, other].map((folder) => parse(folder.read(path)));
      data.write(path, { ...theirs, ...ours, categories: [...ours.categories, ...theirs.categories] });
      other.remove(path);
    }
    for (const folder of ['data', 'lab']) cpSync(other.path(folder), data.path(folder), { recursive: true });
  }
  await publishOn(data, FIRST);
}, 240_000);

const ofTool = ({ changes }, tool, job = 'coding-assistant') =>
  changes.find((change) => change.tool === tool && change.record === `jobs/${job}`);

test('one site holds all three methods, and each scores as it does alone', async () => {
  const { boards } = await data.score(FIRST);
  const figures = ({ standings }) => standings.flatMap(({ tool, score }) => (score ? [[tool, score]] : []));
  for (const template of ['radar', 'quality']) {
    const [alone] = (await new Folder(template).score(FIRST)).boards;
    expect(figures(boards.find(({ job }) => job === alone.job))).toEqual(figures(alone));
  }
  const methods = data.json('data/exports/tools/alder.json').standings.map(({ method }) => method);
  expect(new Set(methods)).toEqual(new Set(['lab', 'radar', 'quality']));
  await succeed(['build', '--root', data.root, '--base', '/boards/', '--as-of', FIRST]);
  expect(checkLinks(data.path('dist'), '/boards/').broken).toEqual([]);
  data.remove('dist');
});

test('a checkout with CRLF line endings verifies, and publishes nothing new', async () => {
  const [copy, checkout] = [copyOf(data), new Folder()];
  const git = gitIn(copy);
  git('init', '-q');
  git.commit('First');
  git('clone', '-q', '-c', 'core.autocrlf=true', '.', checkout.root);
  expect(checkout.read('data/radar/evaluations/birch-aces-1.yaml')).toContain('\r\n');
  expect(await breaches(checkout, true)).toEqual([]);
  expect((await publishOn(checkout, FIRST)).id).toBeNull();
});

test('a tool is renamed, another is discontinued, and its evidence is then withdrawn', async () => {
  const copy = copyOf(data);
  const birch = parse(copy.read('data/tools/birch.yaml'));
  copy.write('data/tools/beech.yaml', { ...birch, name: 'Beech', former_ids: ['birch'] });
  copy.remove('data/tools/birch.yaml');
  copy.editYaml('data/tools/cedar.yaml', (tool) => (tool.status = 'discontinued'));
  const edition = await publishOn(copy, FIRST);
  for (const job of ['coding-assistant', 'web.pages']) {
    expect(ofTool(edition, 'beech', job).text).toContain('renamed from Birch');
    expect(ofTool(edition, 'cedar', job).text).toContain('left the board: it is now discontinued');
  }

  const withdraws = ['cedar-aces-1', '2026-11-25-cedar-pages'];
  copy.write('data/corrections/mixed-up.yaml', { date: FIRST, reason: 'Of another tool.', withdraws });
  const { changes } = await publishOn(copy, FIRST);
  expect(changes.find(({ record }) => record === 'tools/cedar').causes).toEqual(['correction']);
  expect(await breaches(copy)).toEqual([]);
});
