/** Whether any commit altered what its parent had already published. No commit id is stored, so a rebase or squash does no harm. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256, textDigest } from '../dataset/digest.ts';
import { EDITIONS } from '../dataset/edition-ids.ts';
import { EVIDENCE_FORMATS } from '../dataset/methods.ts';
import { DIGESTS as PENDING } from '../dataset/private/pending.ts';
import { UserError, type Problem } from '../dataset/problem.ts';
import { isLitter, MEDIA_IGNORES } from '../dataset/read/scan.ts';
import { RUNS } from '../dataset/read/runs.ts';
import type { Ledger } from './chain.ts';
import { commitOf, fileAt, git } from './git.ts';
import { evidenceOfKey, inputKey } from './inputs.ts';

const OWN_EVIDENCE = Object.keys(EVIDENCE_FORMATS).map((method) => `data/${method}/`);
const WATCHED = [EDITIONS, RUNS, PENDING, 'lab/methodologies', 'data/corrections', ...OWN_EVIDENCE];
const ALTERATIONS = ['-r', '-z', '--name-status', '--no-renames', '--diff-filter=MDT', '--relative'];

interface Alteration {
  /** Null for the working tree. */
  commit: string | null;
  parent: string;
  path: string;
  isRemoval: boolean;
}

export function auditHistory(
  ledger: Ledger,
  mayBeAbsent: ReadonlySet<string>,
): { commits: number; problems: Problem[] } {
  const { root } = ledger;
  if (commitOf(root, 'HEAD') === undefined)
    throw new UserError(
      `--history needs git commits, and ${root} has none. Leave it out, or clone the repository.`,
    );
  const commits = git(root, ['rev-list', '--parents', 'HEAD'])
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  const firstListed = new Map(
    ledger.editions
      .toReversed()
      .flatMap(({ id, inputs }) =>
        Object.keys(inputs).map((key) => [evidenceOfKey(key)?.path ?? key, id] as const),
      ),
  );

  // A pull request may edit an input by mistake and restore it. Only what reaches the main line counts.
  const mainLine = new Set([null, ...git(root, ['rev-list', '--first-parent', 'HEAD']).split('\n')]);
  const counts = ({ commit, path }: Alteration): boolean =>
    mainLine.has(commit) || path.startsWith(EDITIONS) || path.startsWith(PENDING);

  const problems = alterationsOf(root, commits)
    .filter(counts)
    .flatMap((alteration): Problem[] => {
      const { commit, path, isRemoval } = alteration;
      if (
        (isRemoval && mayBeAbsent.has(path)) ||
        MEDIA_IGNORES.test(path) ||
        isLitter(path.split('/').at(-1)!) ||
        !isBreach(root, alteration, firstListed)
      )
        return [];
      const who = commit === null ? 'An uncommitted change' : `Commit ${commit.slice(0, 12)}`;
      const when = path.startsWith(PENDING)
        ? 'and the run that it vouched for was never published'
        : 'after it was published';
      return [{ path, line: 1, message: `${who} ${isRemoval ? 'removed' : 'altered'} this file, ${when}.` }];
    });
  if (git(root, ['rev-parse', '--is-shallow-repository']).trim() === 'true') {
    const oldest = commits.at(-1)![0]!.slice(0, 12);
    const message = `This is a shallow clone: it lacks the commits before ${oldest}, so nothing is proved about them. Run "git fetch --unshallow".`;
    problems.push({ path: EDITIONS, line: 1, message });
  }
  return { commits: commits.length, problems };
}

/** Each commit is held to every one of its parents, so a merge can hide nothing. */
function alterationsOf(root: string, commits: string[][]): Alteration[] {
  const pairs = commits.flatMap(([commit, ...parents]) =>
    parents.map((parent) => ({ commit: commit!, parent })),
  );
  const input = pairs.map(({ commit, parent }) => `${commit} ${parent}\n`).join('');
  const uncommitted = git(root, ['diff', ...ALTERATIONS, 'HEAD', '--', ...WATCHED]);
  const committed = git(root, ['diff-tree', '--stdin', '--always', ...ALTERATIONS, '--', ...WATCHED], {
    input,
  });

  // Git prints each pair's commit, then a status and a path for each file.
  const words = (uncommitted + committed).split('\0').slice(0, -1);
  const alterations: Alteration[] = [];
  let pair: Pick<Alteration, 'commit' | 'parent'> = { commit: null, parent: 'HEAD' };
  for (let word = 0, next = 0; word < words.length; word++) {
    if (words[word]!.length > 1) pair = pairs[next++]!;
    else alterations.push({ ...pair, isRemoval: words[word] === 'D', path: words[++word]! });
  }
  return alterations;
}

function isBreach(
  root: string,
  { commit, parent, path }: Alteration,
  firstListed: Map<string, string>,
): boolean {
  const isPublished = (edition: string | undefined): boolean =>
    edition !== undefined && fileAt(root, parent, `${EDITIONS}/${edition}/edition.json`) !== undefined;
  const [, , name = '', ...inner] = path.split('/');
  if (path.startsWith(EDITIONS)) return isPublished(name);
  if (path.startsWith(RUNS)) {
    const file = inner[0] === 'ratings' ? inner.join('/') : 'manifest.json';
    return isPublished(firstListed.get(inputKey.runFile(name, file)));
  }
  const stem = name.replace(/\.[^.]*$/, '');
  const before = fileAt(root, parent, path) ?? '';
  if (path.startsWith(PENDING)) {
    const manifest = join(root, RUNS, stem, 'manifest.json');
    return (
      path.endsWith('.json') && !(existsSync(manifest) && before.includes(sha256(readFileSync(manifest))))
    );
  }
  const key = path.startsWith('lab/') ? inputKey.methodology(stem) : inputKey.correction(stem);
  if (!isPublished(firstListed.get(OWN_EVIDENCE.some((folder) => path.startsWith(folder)) ? path : key)))
    return false;
  const onDisk = (): string | undefined =>
    existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined;
  const after = commit === null ? onDisk() : fileAt(root, commit, path);
  // Other line endings are no edit.
  return after === undefined || textDigest(Buffer.from(after)) !== textDigest(Buffer.from(before));
}
