/** What each commit did to a dataset's files. No edition holds a commit id, so a rebase or squash does no harm. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { group } from 'd3-array';
import { EDITIONS } from '../../dataset/edition-ids.ts';
import { git } from '../git.ts';

export interface FileChange {
  /** Null for the working tree. */
  commit: string | null;
  /** Null for a first commit. */
  parent: string | null;
  path: string;
  kind: 'added' | 'altered' | 'removed';
  /** Git's ids of the content. One of zeros stands for none, or for a file of the working tree. */
  blobs: [before: string, after: string];
}

/** The first commit to hold an edition.json with these bytes. */
export interface Origin {
  id: string;
  commit: string;
  blob: string;
  /** Whether it took the place of other bytes. */
  isRewrite: boolean;
}

export interface Log {
  /** Of every commit, oldest first. */
  parents: Map<string, string[]>;
  /** HEAD and its first parents, oldest first. */
  mainLine: Set<string>;
  /** Oldest first. Each commit is held to every one of its parents, so a merge can hide nothing. */
  changes: FileChange[];
  origins: Origin[];
}

const RAW = ['-r', '-z', '--raw', '--no-abbrev', '--no-renames', '--relative'];
const KINDS: Record<string, FileChange['kind']> = { A: 'added', D: 'removed' };

export function readLog(root: string, paths: readonly string[]): Log {
  const list = (...flags: string[]): string[] =>
    git(root, ['rev-list', '--reverse', ...flags, 'HEAD', '--'])
      .trim()
      .split('\n');
  const parents = new Map(
    list('--parents', '--topo-order').map((line) => {
      const [commit, ...ofCommit] = line.split(' ');
      return [commit!, ofCommit];
    }),
  );
  const pairs = [...parents].flatMap(([commit, ofCommit]) =>
    (ofCommit.length === 0 ? [null] : ofCommit).map((parent) => ({ commit, parent })),
  );
  const input = pairs.map(({ commit, parent }) => `${parent ? `${commit} ${parent}` : commit}\n`).join('');
  const committed = git(root, ['diff-tree', '--stdin', '--always', '--root', ...RAW, '--', ...paths], {
    input,
  });
  const uncommitted = git(root, ['diff', ...RAW, 'HEAD', '--', ...paths]);

  // Git prints each pair's commit, then ":<modes> <blobs> <status>" and a path for each file.
  const words = `${committed}working tree\0${uncommitted}`.split('\0').slice(0, -1);
  const changes: FileChange[] = [];
  for (let at = 0, pair = -1; at < words.length; at++) {
    if (!words[at]!.startsWith(':')) pair++;
    else {
      const [, , before, after, status] = words[at]!.split(' ');
      const between = pairs[pair] ?? { commit: null, parent: 'HEAD' };
      changes.push({
        ...between,
        path: words[++at]!,
        kind: KINDS[status!] ?? 'altered',
        blobs: [before!, after!],
      });
    }
  }
  return { parents, mainLine: new Set(list('--first-parent')), changes, origins: originsIn(changes) };
}

export function manifestPath(edition: string): string {
  return `${EDITIONS}/${edition}/edition.json`;
}

/** The edition whose folder holds a path. */
export function editionAt(path: string): string | undefined {
  return path.startsWith(`${EDITIONS}/`) ? path.split('/')[2] : undefined;
}

function originsIn(changes: readonly FileChange[]): Origin[] {
  const written = changes.filter(
    ({ commit, kind, path }) =>
      commit !== null && kind !== 'removed' && path === manifestPath(editionAt(path) ?? ''),
  );
  return [...group(written, ({ path, blobs }) => `${path} ${blobs[1]}`).values()].map(([first]) => ({
    id: editionAt(first!.path)!,
    commit: first!.commit!,
    blob: first!.blobs[1],
    isRewrite: first!.kind === 'altered',
  }));
}

/** Of the edition.json that the folder has now. Nothing if it is yet to be committed. */
export function originOf(root: string, id: string, { origins }: Log): Origin | undefined {
  const bytes = readFileSync(join(root, manifestPath(id)));
  const blobId = (algorithm: string): string =>
    createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
  return origins.find(
    (one) => one.id === id && one.blob === blobId(one.blob.length === 40 ? 'sha1' : 'sha256'),
  );
}

export function whoMade({ commit }: Pick<FileChange, 'commit'>): string {
  return commit === null ? 'An uncommitted change' : `Commit ${commit.slice(0, 12)}`;
}
