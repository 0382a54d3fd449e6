import { compareText } from '../../../../base/collections.ts';
import type { Source, SourceFile } from '../../evidence/schema/source.ts';
import type { ImportOptions } from '../options.ts';

/** Paths are left out, since they describe the editor's machine. */
export function sourceOf(
  format: string,
  files: Iterable<SourceFile>,
  isDated: boolean,
  options: ImportOptions,
): Source {
  const { credit, licence, url, scale, date } = options;
  const distinct = new Map([...files].map(({ name, sha256 }) => [sha256, { name, sha256 }]));
  return {
    format,
    files: [...distinct.values()].sort((a, b) => compareText(a.name, b.name)),
    credit,
    licence,
    url,
    day_of_import: !isDated && date === undefined,
    scale: scale && [...scale],
  };
}

/** By content, since a file may have been renamed. */
export function hasSameFiles(a: Pick<Source, 'files'> | undefined, b: Pick<Source, 'files'>): boolean {
  const hashes = ({ files }: Pick<Source, 'files'>): string =>
    files
      .map(({ sha256 }) => sha256)
      .sort()
      .join();
  return a !== undefined && hashes(a) === hashes(b);
}
