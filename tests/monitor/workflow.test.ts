// @module-tag bash
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { REPOSITORY } from '../support/cli.ts';
import { Folder } from '../support/folder.ts';

const WORKFLOW = join(REPOSITORY, 'templates/workflows/ledgerboard-monitor.yml');

/** Notes each call, and remembers that it opened a pull request. */
const GH = `#!/bin/sh
echo "$*" >> "$RUNNER_TEMP/calls"
case "$1 $2" in
  "pr list") cat "$RUNNER_TEMP/pull" ;;
  "pr create") echo 7 > "$RUNNER_TEMP/pull" ;;
esac
`;

test("the daily workflow keeps one pull request up to date, and never overwrites a person's commit", async () => {
  const { run: script, env } = parse(readFileSync(WORKFLOW, 'utf8')).jobs.monitor.steps.at(-1);
  const runner = new Folder()
    .write('bin/gh', GH)
    .write('pull', '')
    .write('origin/ledgerboard.yaml', 'title: T');
  chmodSync(runner.path('bin/gh'), 0o755);
  const git = async (args, folder = 'origin') =>
    (
      await execa('git', ['-c', 'user.name=Editor', '-c', 'user.email=e@test.example', ...args.split(' ')], {
        cwd: runner.path(folder),
      })
    ).stdout;
  for (const args of ['init -q -b main', 'add -A', 'commit -qm Start']) await git(args);

  const morning = async (day, found) => {
    await git(`clone -q origin ${day}`, '.');
    runner.write('calls', '').write('report.md', `Checked on ${day}.\n\nDetails.`);
    if (found) runner.write(`${day}/data/monitor/pages.json`, found);
    const PATH = runner.path('bin') + delimiter + process.env.PATH;
    const variables = {
      ...env,
      GH_TOKEN: '',
      PATH,
      RUNNER_TEMP: runner.root,
      GITHUB_STEP_SUMMARY: runner.path('summary'),
    };
    await execa('bash', ['-e', '-c', script], { cwd: runner.path(day), env: variables });
    return runner.read('calls').match(/^pr (create|edit).*?(?= --body-file)/gm);
  };
  const offered = () => git('show ledgerboard/monitor:data/monitor/pages.json');

  expect(await morning('sunday')).toBe(null);
  expect(await morning('monday', 'one')).toEqual([
    'pr create --head ledgerboard/monitor --title Checked on monday.',
  ]);
  expect(await morning('tuesday', 'two')).toEqual(['pr edit 7 --title Checked on tuesday.']);
  expect([await offered(), await git('rev-list --count main..ledgerboard/monitor')]).toEqual(['two', '1']);
  for (const args of ['commit -q --allow-empty -m Mine', 'push -q origin HEAD:ledgerboard/monitor'])
    await git(args, 'tuesday');
  expect([await morning('wednesday', 'three'), await offered()]).toEqual([null, 'two']);
});
