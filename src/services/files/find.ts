import { readdirSync, statSync } from 'node:fs';
import { extname, join, parse, resolve, sep } from 'node:path';
import { group } from 'd3-array';
import { compareText } from '../../base/collections.ts';
import { UserError } from '../../base/problem.ts';
import { counted, listed } from '../../base/wording.ts';
import { isLitter } from '../../core/dataset/read/scan.ts';

/** Of one kind. A folder of logs may also hold a thousand recordings. */
const MOST_NAMED = 20;

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** What a folder holds, hidden files aside, in order of name. */
export function folderEntries(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.') && !isLitter(name))
    .sort(compareText)
    .map((name) => join(folder, name));
}

/** The files that were named, and below each folder those that match. None comes twice. */
export function findFiles(paths: readonly string[], wanted: RegExp): string[] {
  const found = paths.flatMap((path) => {
    if (!isFolder(path)) return [path];
    const files = filesBelow(path).filter((file) => wanted.test(file));
    if (files.length === 0) throw new UserError(`${path} holds no file of this format. Name the files.`);
    return files;
  });
  return [...new Map(found.map((path) => [resolve(path), path])).values()];
}

export function filesBelow(folder: string): string[] {
  return folderEntries(folder).flatMap((entry) => (isFolder(entry) ? filesBelow(entry) : [entry]));
}

/** A sentence for each kind of file below the folders among `paths` that is not in `read`. */
export function unreadFiles(paths: readonly string[], read: ReadonlySet<string>): string[] {
  // A hidden folder, such as .git, is named in place of its files.
  const allBelow = (folder: string): string[] =>
    readdirSync(folder)
      .filter((name) => !isLitter(name))
      .sort(compareText)
      .flatMap((name) => {
        const entry = join(folder, name);
        return isFolder(entry) && !name.startsWith('.') ? allBelow(entry) : [entry];
      });
  const unread = new Set(
    paths
      .filter(isFolder)
      .flatMap(allBelow)
      .filter((file) => !read.has(resolve(file))),
  );
  return [...group(unread, (file) => extname(file).toLowerCase()).values()].map(
    (files) => `${counted(files.length, 'file was', 'files were')} not read: ${listed(files, MOST_NAMED)}.`,
  );
}

/** A name for each file: its own without the ending, with as many of its folders as tell it from the others. */
export function distinctNames(paths: readonly string[]): Map<string, string> {
  const parts = paths.map((path) => {
    const { dir, name } = parse(resolve(path));
    return [...dir.split(sep), name];
  });
  for (let depth = 1; parts.some(({ length }) => length >= depth); depth++) {
    const names = parts.map((part) => part.slice(-depth).join('/'));
    if (new Set(names).size === paths.length) return new Map(paths.map((path, at) => [path, names[at]!]));
  }
  return new Map(paths.map((path) => [path, parse(path).base]));
}
