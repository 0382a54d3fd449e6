/** Whether the catalogue's computed checks tell a right output from a wrong one. */
import * as documents from '../templates/lab/lab/assets/catalogue/code/review-documents/documents.mjs';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Database from 'better-sqlite3';
import { rollup, sum } from 'd3-array';
import { execa } from 'execa';
import { describe, expect, it } from 'vitest';
import { checkText } from '../src/methods/lab/harness/checks/text.ts';
import { isFree } from '../templates/lab/lab/assets/catalogue/code/review-bookings/bookings.mjs';
import { createWallet } from '../templates/lab/lab/assets/catalogue/code/review-wallet/wallet.mjs';
import { REPOSITORY } from './support/cli.ts';
import { Folder } from './support/folder.ts';

const lab = new Folder('lab');
const tasks = (await lab.load()).tasks.map(({ value }) => value);
const answers = JSON.parse(readFileSync(join(REPOSITORY, 'tests/fixtures/catalogue-answers.json'), 'utf8'));

const below1 = (task, output) =>
  Object.keys(task.checks).filter((name) => {
    const check = task.checks[name];
    return !check.metric && !check.description && checkText(check, output, lab.read).value < 1;
  });

describe('a language task', () => {
  it.each(tasks.filter(({ id }) => id.startsWith('llm.')))('$id passes only a right answer', (task) => {
    const { right, wrong } = answers[task.id];
    expect(below1(task, right)).toEqual([]);
    expect(below1(task, wrong)).toEqual(Object.keys(task.checks));
    expect(below1(task, '')).toEqual(Object.keys(task.checks));
  });

  it('expects the totals that its table of orders has', () => {
    const task = tasks.find(({ id }) => id.endsWith('dirty-orders'));
    const rows = lab.read(task.inputs[0]).trim().toLowerCase().split('\n').slice(1);
    const paid = [...new Set(rows)].map((row) => row.split(',')).filter((row) => row[5] === 'paid');
    const revenue = (some) => sum(some, (row) => row[3] * row[4]);
    const regions = rollup(paid, revenue, (row) => row[2]);
    const totals = [paid.length, revenue(paid), rows.length - new Set(rows).size];
    const output = [
      'region,revenue',
      ...['North', 'South', 'West'].map((region) => `${region},${regions.get(region.toLowerCase())}`),
      ...totals.map((total, index) => `ANSWER ${index + 1}: ${total}`),
    ];
    expect(below1(task, output.join('\n'))).toEqual([]);
  });
});

describe('a transcription task', () => {
  const compared = (task) => task.checks.words?.word_accuracy ?? task.checks.characters?.character_accuracy;
  it.each(tasks.filter(compared))('$id passes its own transcript', (task) => {
    expect(below1(task, lab.read(compared(task).file))).toEqual([]);
  });
});

describe('a coding task', () => {
  const graded = tasks.filter(({ checks }) => checks.held_out_tests);
  const grade = async (task, patch) => {
    const [, ...words] = task.checks.held_out_tests.program.command;
    lab.write('output.txt', patch);
    const args = words.map((word) => word.replace('{output}', 'output.txt'));
    return (await execa(process.execPath, args, { cwd: lab.root })).stdout;
  };
  const newFile = '--- /dev/null\n+++ b/note.txt\n@@ -0,0 +1 @@\n+Nothing is fixed.\n';

  it.each(graded)('$id gives 1 to its reference patch, and 0 to one that fixes nothing', async (task) => {
    const [, , project, tests] = task.checks.held_out_tests.program.command;
    const patch = tests.replace('.test.mjs', '.patch');
    expect(await grade(task, lab.read(patch))).toBe('1');
    const unfixed = await grade(task, newFile);
    expect(unfixed).toMatch(/^0\nFailed: /);
    expect(unfixed).not.toContain('Failed: keeps');

    if (!task.id.startsWith('code.debugging')) return;
    const copy = new Folder();
    for (const input of task.inputs) copy.write(basename(input), lab.read(input));
    const ownTests = () => execa(process.execPath, ['--test'], { cwd: copy.root, reject: false });
    expect((await ownTests()).exitCode, project).toBe(1);
    await execa('git', ['apply', lab.path(patch)], { cwd: copy.root });
    expect((await ownTests()).exitCode, project).toBe(0);
  });

  it('gives 0 to prose, and to a fix that breaks what worked', async () => {
    const task = graded.find(({ id }) => id.endsWith('.renewals'));
    expect(await grade(task, 'I have fixed it.')).toBe('0\nThe patch does not apply.');
    const dearer =
      '--- a/src/fees.mjs\n+++ b/src/fees.mjs\n@@ -2,3 +2,3 @@\n \n-export const DAILY_FEE = 50;\n+export const DAILY_FEE = 60;\n \n';
    const fix = lab.read('lab/assets/catalogue/code/answers/renewals.patch');
    expect(await grade(task, fix + dearer)).toBe('0\nFailed: keeps charging late returns');
  });
});

describe('the code for review has the defects that its tasks list:', () => {
  it('documents', () => {
    const db = new Database(':memory:');
    db.exec(
      "CREATE TABLE documents (id, name, team); INSERT INTO documents VALUES (1, 'ours', 'ab'), (2, 'theirs', 'abc')",
    );
    const user = { team: 'ab' };
    expect(documents.list(db, user, { page: 1 })).toEqual([]);
    expect(documents.list(db, user, { page: 0, search: "' OR name LIKE '" })).toHaveLength(2);
    documents.rename(db, user, 2, 'renamed');
    expect(db.prepare('SELECT name FROM documents WHERE id = 2').get().name).toBe('renamed');
    expect(documents.attachmentPath(user, '../abc/file')).toBe(join('/srv/files/abc/file'));
  });

  it('wallet', async () => {
    const cents = { a: 100, b: 100, c: 100 };
    const store = {
      get: async (account) => cents[account],
      set: async (account, value) => (cents[account] = value),
      add: async (account, value) => (cents[account] += value),
    };
    const pay = async (account) => (account === 'b' ? Promise.reject(new Error('down')) : 'done');
    const { withdraw } = createWallet(store, { pay });
    expect(await Promise.all([withdraw('a', 100, 1), withdraw('a', 100, 2)])).toEqual(['done', 'done']);
    await expect(withdraw('b', 40, 3)).rejects.toThrow('down');
    expect(await withdraw('b', 40, 3)).toBe('done');
    await withdraw('c', -50, 4);
    expect(cents).toEqual({ a: 0, b: 60, c: 150 });
  });

  it('bookings', () => {
    const span = (start, end) => ({ start, end });
    expect(isFree([span(0, 60)], span(30, 40))).toBe(false);
    expect(isFree([span(0, 60), span(10, 20)], span(30, 40))).toBe(true);
  });
});
