import type { Problem } from '../../../base/problem.ts';
import type { DatasetParts } from '../parts.ts';
import { problemAt } from '../read/entry.ts';
import { SNAPSHOTS } from '../schema/citation.ts';
import { htmlBeside } from '../schema/watched-pages.ts';
import { hashMismatch } from './hashes.ts';
import type { Known } from './known.ts';

/** Archived snapshots must be unaltered. One may be deleted, unless it is cited. */
export function* watchedPageProblems(
  { watched, scan }: DatasetParts,
  { redacted }: Known,
): Generator<Problem> {
  for (const path of [...redacted].map(htmlBeside).filter((html) => scan.files.has(html)))
    yield { path, line: 1, message: 'This is the HTML of a snapshot that is redacted. Delete it too.' };
  if (watched === undefined) return;
  for (const [url, { texts }] of Object.entries(watched.value.pages)) {
    for (const [index, { snapshot, sha256, html_sha256 }] of texts.entries()) {
      const hashes = [[snapshot, sha256] as const, [htmlBeside(snapshot), html_sha256] as const];
      for (const [name, recorded] of hashes) {
        const file = scan.files.get(`${SNAPSHOTS}/${name}`);
        const mismatch = file && recorded && hashMismatch(scan.root, file, recorded);
        if (mismatch) yield problemAt(watched, ['pages', url, 'texts', index], mismatch);
      }
    }
  }
}
