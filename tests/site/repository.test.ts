/** The repository's own dataset and site. */
import { readFileSync } from 'node:fs';
import { execa } from 'execa';
import { beforeAll, expect, it } from 'vitest';
import { REPOSITORY, succeed } from '../support/cli.ts';
import { Folder } from '../support/folder.ts';
import { checkLinks } from '../support/links.ts';

const site = new Folder();
beforeAll(() => succeed(['build', '--root', REPOSITORY, '--out', site.root]));

it('has five measured jobs, and an untested catalogue', () => {
  const jobs = Object.keys(site.hashes('data/jobs'))
    .filter((name) => name.endsWith('.json'))
    .map((name) => site.json(`data/jobs/${name}`));
  const measured = jobs.filter(
    ({ tasks, standings }) => tasks >= 8 && standings.filter(({ rank }) => rank !== null).length >= 4,
  );
  expect(measured.length).toBeGreaterThanOrEqual(5);
  const catalogue = jobs.filter(({ methodology }) => methodology === 'lab-0.2');
  expect(catalogue).toHaveLength(39);
  expect(new Set(catalogue.flatMap(({ standings }) => standings.map(({ status }) => status)))).toEqual(
    new Set(['NOT_YET_TESTED']),
  );
});

it('gives each measured job a verdict that names the day of its newest runs', () => {
  for (const job of ['ocr.print', 'ocr.scans', 'ocr.receipts', 'speech.sentences', 'speech.numbers']) {
    const days = site.json(`data/jobs/${job}.json`).standings.map(({ tested_on }) => tested_on);
    const page = readFileSync(site.path(`jobs/${job}/index.html`), 'utf8');
    expect(/>Verdict<[^]*?the runs of ([\d-]+)/.exec(page)?.[1], job).toBe(days.sort().at(-1));
  }
});

it('has no broken link', () => expect(checkLinks(site.root).broken).toEqual([]));

it(
  "prints what the auditor's guide says, when its commands are run on the downloads",
  { tags: ['sqlite3'] },
  async () => {
    const guide = readFileSync(`${REPOSITORY}docs/auditing.md`, 'utf8');
    const [, commands, printed] = /```sh\n(sqlite3[^]*?)```\s*```text\n([^]*?)\n```/.exec(guide);
    expect((await execa('sh', ['-c', commands], { cwd: site.path('data') })).stdout).toBe(printed);
    expect(printed).toMatch(/^recomputed\|([\d.]+)\npublished\|\1$/);
  },
);

it('has a ledger that this engine still verifies', async () => {
  expect(await succeed(['verify', '--root', REPOSITORY])).toMatch(/chain of \d+ editions? is whole/);
});
