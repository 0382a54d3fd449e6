/** Whether any commit altered what its parent had already published. No commit id is stored, so a rebase or squash does no harm. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { textDigest } from '../../base/digest.ts';
import { UserError, type Problem } from '../../base/problem.ts';
import { EDITIONS } from '../dataset/edition-ids.ts';
import { isWithin, matcherOf, type FileLayout } from '../dataset/read/layout.ts';
import { isLitter } from '../dataset/read/scan.ts';
import { METHODOLOGIES } from '../dataset/schema/methodology-base.ts';
import type { Engines, InputRules } from '../method.ts';
import type { Ledger } from './chain.ts';
import { commitOf, fileAt, git } from './git.ts';
import { evidenceOfKey, inputKey } from './input-keys.ts';

const CORRECTIONS = 'data/corrections';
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
  methods: FileLayout,
  engines: Engines,
): { commits: number; problems: Problem[] } {
  const { root } = ledger;
  const rules = [...engines.values()].flatMap(({ inputs }) => inputs ?? []);
  const pledged = rules.flatMap(({ pledges }) => pledges?.folder ?? []);
  const watched = [
    EDITIONS,
    METHODOLOGIES,
    CORRECTIONS,
    ...pledged,
    ...methods.flatMap(({ files }) => files.inputs),
  ];
  const isIgnored = matcherOf(methods, 'ignored');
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
    mainLine.has(commit) || isWithin([EDITIONS, ...pledged], path);

  const problems = alterationsOf(root, commits, watched)
    .filter(counts)
    .flatMap((alteration): Problem[] => {
      const { commit, path, isRemoval } = alteration;
      if (
        (isRemoval && mayBeAbsent.has(path)) ||
        isIgnored(path) ||
        isLitter(path.split('/').at(-1)!) ||
        !isBreach(root, alteration, firstListed, rules)
      )
        return [];
      const who = commit === null ? 'An uncommitted change' : `Commit ${commit.slice(0, 12)}`;
      const when = isWithin(pledged, path)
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

/** Each commit is compared with all of its parents, so that a merge cannot hide an edit. */
function alterationsOf(root: string, commits: string[][], watched: string[]): Alteration[] {
  const pairs = commits.flatMap(([commit, ...parents]) =>
    parents.map((parent) => ({ commit: commit!, parent })),
  );
  const input = pairs.map(({ commit, parent }) => `${commit} ${parent}\n`).join('');
  const uncommitted = git(root, ['diff', ...ALTERATIONS, 'HEAD', '--', ...watched]);
  const committed = git(root, ['diff-tree', '--stdin', '--always', ...ALTERATIONS, '--', ...watched], {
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
  rules: readonly InputRules[],
): boolean {
  const isPublished = (edition: string | undefined): boolean =>
    edition !== undefined && fileAt(root, parent, `${EDITIONS}/${edition}/edition.json`) !== undefined;
  const [, , name = ''] = path.split('/');
  if (path.startsWith(EDITIONS)) return isPublished(name);
  for (const { sealedBy, pledges } of rules) {
    const key = sealedBy(path);
    if (key !== undefined) return isPublished(firstListed.get(key));
    if (pledges && isWithin([pledges.folder], path))
      return pledges.isBroken(root, path, fileAt(root, parent, path) ?? '');
  }

  const stem = name.replace(/\.[^.]*$/, '');
  const key = isWithin([METHODOLOGIES], path)
    ? inputKey.methodology(stem)
    : isWithin([CORRECTIONS], path)
      ? inputKey.correction(stem)
      : path;
  if (!isPublished(firstListed.get(key))) return false;
  const before = fileAt(root, parent, path) ?? '';
  const onDisk = (): string | undefined =>
    existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined;
  const after = commit === null ? onDisk() : fileAt(root, commit, path);
  // A change of line endings alone is not an edit.
  return after === undefined || textDigest(Buffer.from(after)) !== textDigest(Buffer.from(before));
}
