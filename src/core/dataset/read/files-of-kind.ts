import { posix } from 'node:path';
import type { Problem } from '../../../base/problem.ts';
import { filesUnder, type Scan, type ScannedFile } from './scan.ts';

export const YAML = ['.yaml', '.yml'];

export function stem({ path }: { path: string }): string {
  return posix.parse(path).name;
}

/**
 * Notes and hidden files may sit beside the data. Any other unexpected file is reported, as it is probably
 * misnamed data.
 */
export function filesOfKind(
  scan: Scan,
  folder: string,
  endings: string[],
  problems: Problem[],
): ScannedFile[] {
  return filesUnder(scan, folder).filter(({ path }) => {
    const { dir, base, ext } = posix.parse(path);
    if (/^\.|\.md$|~$/i.test(base)) return false;
    if (endings.includes(ext.toLowerCase())) return true;
    const message = `Only files that end in ${endings[0]} are read from ${folder}/. Rename or move this one.`;
    if (dir === folder) problems.push({ path, line: 1, message });
    return false;
  });
}
