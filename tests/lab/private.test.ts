import { renameSync } from 'node:fs';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { scoreFolder } from '../../src/core/ledger/score-folder.ts';
import { METHODS } from '../../src/methods/index.ts';
import { sha256 } from '../support/folder.ts';
import { textOf } from '../support/links.ts';
import { ERRORS, KEY, startProviders } from '../support/providers.ts';
import { CLARITY, filesHolding, Lab } from './lab.ts';

const secret = {
  prompt: 'What does SECRETPROMPT ask?',
  checks: { right: { dimension: 'accuracy', contains: 'SECRETANSWER' } },
  criteria: { clarity: { ...CLARITY, description: 'Does it mention SECRETANCHOR?' } },
};

test('nothing private reaches git, the site or the database, and all three do without private/', async () => {
  const failure = {
    status: 400,
    body: { error: { ...ERRORS.openai.long.body.error, message: 'SECRETPROMPT is too long.' } },
  };
  const server = await startProviders(({ number }) =>
    number === 2 ? failure : { text: 'SECRETOUTPUT: SECRETANSWER' },
  );
  const lab = new Lab({ tasks: [secret] }).apiTool('wren', server, { concurrency: 1 }).panel();
  expect(await lab.cli('hide', 't1', '--description', 'A riddle.')).toMatchObject({ exitCode: 0 });
  lab
    .write('private/assets/SECRETNAME.txt', 'SECRETINPUT')
    .editYaml('private/tasks/t1.yaml', (task) => (task.inputs = ['private/assets/SECRETNAME.txt']));

  const [run] = await lab.measure('wren', { repetitions: 2 });
  expect(JSON.stringify(server.requests[0].body)).toMatch(/SECRETPROMPT.*SECRETINPUT/);
  expect(run.results).toMatchObject([{ checks: { right: 1 } }, { outcome: 'failed' }]);
  const { packs } = await lab.export();
  expect(lab.read(`${packs[0].folder}/index.html`)).toMatch(/SECRETPROMPT.*SECRETANCHOR.*SECRETOUTPUT/);
  await lab.import(
    lab.answer('r1', () => [9, 'It says SECRETOUTPUT.']),
    lab.answer('r2', () => 8),
  );
  await lab.close();

  const git = (...args) => execaSync('git', args, { cwd: lab.root }).stdout;
  git('init', '-q');
  expect(git('status', '--porcelain')).not.toContain('private');
  lab.remove('.git');
  const leaks = ['SECRET', KEY, 'Firstrater'];
  renameSync(lab.path('private'), lab.path('elsewhere'));
  expect((await lab.cli('publish')).exitCode).toBe(0);
  expect((await lab.cli('build')).exitCode).toBe(0);
  await scoreFolder(lab.root, METHODS);
  expect(lab.has('data/tools.db') && lab.has('dist/data/ledgerboard.db')).toBe(true);
  expect(filesHolding(lab.root, leaks).filter((path) => !path.startsWith('elsewhere/'))).toEqual([]);
  const page = textOf(lab.read(`dist/runs/${run.id}/index.html`));
  for (const shown of ['A riddle.', sha256(secret.prompt), sha256('SECRETOUTPUT: SECRETANSWER')])
    expect(page).toContain(shown);

  expect(await lab.standing('wren')).toMatchObject({ freshness: 'FRESH', score: 55 });
  await expect(lab.measure('wren')).rejects.toThrow('private/tasks/t1.yaml is not here');
});

test('check refuses a private prompt, answer or output that is in git', async () => {
  const lab = new Lab({
    tasks: [{ ...secret, private: { reason: 'Held out.', prompt_sha256: sha256(secret.prompt) } }],
  });
  lab.run('a', [{ task: 't1', repetition: 1, outcome: 'ok', output: 'outputs/a.txt' }], {
    files: { 'outputs/a.txt': 'Text.' },
  });
  expect((await lab.problems()).join('\n')).toMatch(
    /publishes its output[^]*private prompt itself[^]*"contains" would publish/,
  );
});

test('a private prompt that differs from its hash is not sent', async () => {
  const server = await startProviders();
  const lab = new Lab({
    tasks: [{ private: { reason: 'Held out.', prompt_sha256: sha256('One.') } }],
  }).apiTool('wren', server);
  await expect(lab.write('private/tasks/t1.yaml', { prompt: 'Two.' }).measure('wren')).rejects.toThrow(
    `This prompt has the hash ${sha256('Two.')}`,
  );
  expect(server.requests).toEqual([]);
});
