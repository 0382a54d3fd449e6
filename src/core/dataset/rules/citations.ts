import { LIMITS } from '../../../base/limits.ts';
import { shown, type Problem } from '../../../base/problem.ts';
import { problemAt, type Entry, type KeyPath } from '../read/entry.ts';
import type { Scan } from '../read/scan.ts';
import { readText } from '../read/text.ts';
import { SNAPSHOTS, type Citation } from '../schema/citation.ts';
import { hashMismatch } from './hashes.ts';

export type CitationChecker = (entry: Entry<unknown>, keys: KeyPath, citation: Citation) => Problem[];

export function citationChecker(scan: Scan, redacted: Set<string>): CitationChecker {
  const withoutSpace = (text: string): string => text.normalize().replace(/\s+/g, '');
  const texts = new Map<string, string | undefined>();
  return (entry, keys, { snapshot, sha256, quote }) => {
    if (redacted.has(`${SNAPSHOTS}/${snapshot}`)) return [];
    const file = scan.files.get(`${SNAPSHOTS}/${snapshot}`);
    if (!file)
      return [
        problemAt(
          entry,
          [...keys, 'snapshot'],
          `${SNAPSHOTS}/${snapshot} is missing. Save the page's text there.`,
        ),
      ];
    const problems: Problem[] = [];
    const mismatch = hashMismatch(scan.root, file, sha256);
    if (mismatch) problems.push(problemAt(entry, [...keys, 'sha256'], mismatch));
    if (!texts.has(snapshot)) {
      const text = readText(file, LIMITS.dataBytes, problems);
      texts.set(snapshot, text && withoutSpace(text));
    }
    if (quote !== undefined && texts.get(snapshot)?.includes(withoutSpace(quote)) === false) {
      const message = `The quote ${shown(quote)} does not occur in ${file.path}. Copy the words exactly from there.`;
      problems.push(problemAt(entry, [...keys, 'quote'], message));
    }
    return problems;
  };
}
