/** The commits that altered or removed what their parent had published. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { textDigest } from '../../../base/digest.ts';
import { EDITIONS } from '../../dataset/edition-ids.ts';
import { isWithin } from '../../dataset/read/layout.ts';
import { METHODOLOGIES } from '../../dataset/schema/methodology-base.ts';
import type { InputRules } from '../../method.ts';
import type { Ledger } from '../chain.ts';
import { fileAt, git } from '../git.ts';
import { evidenceOfKey, inputKey } from '../input-keys.ts';
import { editionAt, manifestPath, type FileChange, type Log } from './log.ts';

export const CORRECTIONS = 'data/corrections';

export interface Alteration extends FileChange {
  parent: string;
  /** The edition that published the file. Null for a pledge whose evidence never came. */
  edition: string | null;
}

/** Which edition published a file, and whether a commit had that edition. */
export interface Publication {
  /** A file that vouches for others gives them its key. */
  keyOf: (path: string) => string;
  firstListed: ReadonlyMap<string, string>;
  isPublishedIn: (commit: string, edition: string | undefined) => boolean;
}

export function publicationOf({ root, editions }: Ledger, rules: readonly InputRules[]): Publication {
  const manifests = new Map<string, Set<string>>();
  return {
    keyOf(path) {
      const stem = path
        .split('/')
        .at(-1)!
        .replace(/\.[^.]*$/, '');
      if (isWithin([METHODOLOGIES], path)) return inputKey.methodology(stem);
      if (isWithin([CORRECTIONS], path)) return inputKey.correction(stem);
      return rules.map(({ sealedBy }) => sealedBy(path)).find((key) => key !== undefined) ?? path;
    },
    firstListed: new Map(
      editions
        .toReversed()
        .flatMap(({ id, inputs }) =>
          Object.keys(inputs).map((key) => [evidenceOfKey(key)?.path ?? key, id] as const),
        ),
    ),
    isPublishedIn(commit, edition) {
      if (edition === undefined) return false;
      if (!manifests.has(commit)) {
        const paths = git(root, ['ls-tree', '-r', '-z', '--name-only', commit, '--', EDITIONS]).split('\0');
        manifests.set(commit, new Set(paths.filter((path) => path.endsWith('/edition.json'))));
      }
      return manifests.get(commit)!.has(manifestPath(edition));
    },
  };
}

export function alterationsIn(
  root: string,
  { changes, mainLine }: Log,
  { keyOf, firstListed, isPublishedIn }: Publication,
  rules: readonly InputRules[],
): Alteration[] {
  return changes.flatMap((change): Alteration[] => {
    const { commit, parent, path, kind } = change;
    if (kind === 'added' || parent === null) return [];
    const of = (edition: string | null): Alteration[] => [{ ...change, parent, edition }];
    const pledges = rules.find(({ pledges }) => pledges && isWithin([pledges.folder], path))?.pledges;
    if (pledges) return pledges.isBroken(root, path, fileAt(root, parent, path) ?? '') ? of(null) : [];
    if (editionAt(path)) return isPublishedIn(parent, editionAt(path)) ? of(editionAt(path)!) : [];

    // A pull request may edit an input by mistake and restore it. Only what reaches the main line counts.
    const edition = firstListed.get(keyOf(path));
    if ((commit !== null && !mainLine.has(commit)) || !isPublishedIn(parent, edition)) return [];
    const isVerbatim = rules.some(({ sealedBy }) => sealedBy(path) !== undefined);
    return kind === 'altered' && !isVerbatim && isSameText(root, change, parent) ? [] : of(edition!);
  });
}

/** Other line endings are no edit. */
function isSameText(root: string, { commit, path }: FileChange, parent: string): boolean {
  const onDisk = (): string | undefined =>
    existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined;
  const [before, after] = [
    fileAt(root, parent, path),
    commit === null ? onDisk() : fileAt(root, commit, path),
  ];
  return after !== undefined && textDigest(Buffer.from(after)) === textDigest(Buffer.from(before ?? ''));
}
