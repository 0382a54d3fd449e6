import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { REPOSITORY, succeed } from '../support/cli.ts';
import { Folder } from '../support/folder.ts';

const FOLDER = `${REPOSITORY}.github/workflows`;
const workflows = readdirSync(FOLDER).map((name) => ({
  name,
  ...parse(readFileSync(`${FOLDER}/${name}`, 'utf8')),
}));

it('are the same in a new dataset as in this repository', async () => {
  const data = new Folder();
  await succeed(['init', data.root]);
  expect(readdirSync(data.path('.github/workflows'))).toEqual(readdirSync(FOLDER));
  for (const name of readdirSync(FOLDER))
    expect(data.read(`.github/workflows/${name}`)).toBe(readFileSync(`${FOLDER}/${name}`, 'utf8'));
});

it('pass actionlint', { tags: ['actionlint'] }, async () => {
  const paths = readdirSync(FOLDER).map((name) => `${FOLDER}/${name}`);
  expect(await execa('actionlint', paths, { reject: false })).toMatchObject({ exitCode: 0, stdout: '' });
});

it("never run a fork's code with a token that writes", () => {
  const reachedByForks = workflows.filter(({ on }) =>
    Object.keys(on).some((event) => /^pull_request|^workflow_run/.test(event)),
  );
  expect(reachedByForks).toHaveLength(2);
  for (const { permissions, jobs } of reachedByForks) {
    for (const job of Object.values(jobs)) {
      const canWrite = Object.values(job.permissions ?? permissions).includes('write');
      const runsCode = job.steps.some(
        ({ uses = '', run = '' }) => uses.includes('checkout') || /\bnp[mx]\b/.test(run),
      );
      expect(canWrite).toBe(!runsCode);
    }
  }
});

it.each([
  ['', 'repos/o/r/issues/7/comments'],
  ['42', '--method PATCH repos/o/r/issues/comments/42'],
])('with the earlier comment "%s", post to %s', { tags: ['bash'] }, async (earlier, target) => {
  const { run, env } = workflows.find(({ name }) => name === 'Ledgerboard comment').jobs.comment.steps.at(-1);
  const folder = new Folder().write('result/comment.md', 'Birch fell. $(exit 1)');
  // It stands in for GitHub's client: it answers the two look-ups, and notes any other call.
  folder.write(
    'gh',
    `#!/bin/sh\ncase "$*" in *--paginate*/pulls*) echo 7;; *--paginate*) echo ${earlier};; *) echo "$*" >> calls;; esac\n`,
  );
  chmodSync(folder.path('gh'), 0o755);
  const variables = {
    PATH: `${folder.root}:${process.env.PATH}`,
    MARK: env.MARK,
    GITHUB_REPOSITORY: 'o/r',
    RUNNER_TEMP: '.',
  };
  await execa('bash', ['-e', '-c', run], { cwd: folder.root, env: variables });
  expect(folder.read('calls')).toBe(`api --silent ${target} --field body=@./body.md\n`);
  expect(folder.read('body.md')).toMatch(/^<!-- ledgerboard -->\nBirch fell\. \$\(exit 1\)/);
});
