import { cpSync, symlinkSync } from 'node:fs';
import { execa, execaSync } from 'execa';
import { publish } from '../../src/core/ledger/publish.ts';
import { verify } from '../../src/core/ledger/verify.ts';
import { METHODS } from '../../src/methods/index.ts';
import { freeze } from '../../src/site/freeze.ts';
import { REPOSITORY } from './cli.ts';
import { Folder } from './folder.ts';

/** Publishes as if that day had come. */
export const publishOn = (data, asOf) =>
  publish({
    methods: METHODS,
    root: data.root,
    asOf,
    today: asOf,
    freeze: (freezing) => freeze(freezing, METHODS),
  });

/** The sentences of the changes to standings. */
export const standingsOf = ({ changes }) =>
  changes.filter(({ tool }) => tool !== null).map(({ text }) => text);

/** What `verify` would print as breaches. */
export function breaches(data, withHistory = false) {
  return verify(data.root, METHODS, withHistory, (content) => freeze(content, METHODS)).then(
    () => [],
    (error) => error.problems?.map(({ path, message }) => `${path}: ${message}`) ?? Promise.reject(error),
  );
}

export function gitIn(data) {
  const identity = [
    '-c',
    'user.name=Editor',
    '-c',
    'user.email=editor@boards.example',
    '-c',
    'commit.gpgsign=false',
  ];
  const git = (...args) => execaSync('git', [...identity, ...args], { cwd: data.root }).stdout;
  git.commit = (message) => {
    git('add', '-A');
    git('commit', '-qm', message);
  };
  return git;
}

export function copyOf(data) {
  const copy = new Folder();
  cpSync(data.root, copy.root, { recursive: true });
  return copy;
}

/** Another release of Ledgerboard: this one, after `edit` has changed its files. */
export function otherRelease(edit) {
  const release = new Folder();
  for (const path of ['bin', 'lib', 'package.json', 'data/schema.sql'])
    cpSync(REPOSITORY + path, release.path(path), { recursive: true });
  symlinkSync(`${REPOSITORY}node_modules`, release.path('node_modules'));
  edit(release);
  return (data, ...args) =>
    execa(process.execPath, [release.path('bin/ledgerboard.js'), ...args, '--root', data.root], {
      reject: false,
    });
}
