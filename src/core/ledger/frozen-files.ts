/** Whether each edition's folder holds what its edition.json lists: no more, no less, and unaltered. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../base/digest.ts';
import type { Problem } from '../../base/problem.ts';
import { EDITIONS } from '../dataset/edition-ids.ts';
import { isEditorFile, isLitter } from '../dataset/read/scan.ts';
import { hashMismatch } from '../dataset/rules/hashes.ts';
import { RESTORE, type Ledger } from './chain.ts';
import { filesOf } from './edition.ts';

export function* frozenFileProblems(
  { root, editions }: Ledger,
  redacted: ReadonlySet<string>,
): Generator<Problem> {
  for (const edition of editions) {
    const folder = `${EDITIONS}/${edition.id}`;
    const listed = filesOf(edition);
    const found = entriesUnder(join(root, folder));
    for (const [name, recorded] of listed) {
      const path = `${folder}/${name}`;
      if (found.get(name) === 'file') {
        const bytes = readFileSync(join(root, path));
        const message = hashMismatch(
          root,
          { path, bytes, size: bytes.length, sha256: sha256(bytes) },
          recorded,
        );
        if (message) yield { path, line: 1, message };
      } else if (!redacted.has(path))
        yield { path, line: 1, message: `This file is missing, and no correction redacts it. ${RESTORE}` };
    }
    for (const name of found.keys()) {
      if (name !== 'edition.json' && !listed.has(name)) {
        yield {
          path: `${folder}/${name}`,
          line: 1,
          message: 'The edition does not list this file. Remove it.',
        };
      }
    }
  }
}

/** What is below a folder, by path from it. Links are not followed. */
export function entriesUnder(folder: string, prefix = ''): Map<string, 'file' | 'other'> {
  const entries = readdirSync(join(folder, prefix), { withFileTypes: true }).filter(
    ({ name }) => !isLitter(name) && !isEditorFile(name),
  );
  return new Map(
    entries.flatMap((entry): [string, 'file' | 'other'][] =>
      entry.isDirectory()
        ? [...entriesUnder(folder, `${prefix}${entry.name}/`)]
        : [[prefix + entry.name, entry.isFile() ? 'file' : 'other']],
    ),
  );
}
