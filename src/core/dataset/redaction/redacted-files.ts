/** Which files a site must not have, or must have without their free text. */
import { group } from 'd3-array';
import { compareText } from '../../../base/collections.ts';
import { citationsIn, evidenceFilesIn, inAllEvidence, type DatasetParts } from '../parts.ts';
import { SNAPSHOTS } from '../schema/citation.ts';
import { targetOf, type Redaction } from './redaction.ts';

/** What corrections name, oldest first, and then every other file with the bytes of one that was deleted. */
export function redactionsIn(parts: DatasetParts): (Redaction & { line: number | null })[] {
  const named = parts.corrections
    .flatMap(({ value: { redacts, date, reason } }) =>
      redacts.map((item) => ({ ...targetOf(item), date, reason })),
    )
    .sort((a, b) => compareText(a.date, b.date));
  if (named.length === 0) return named;
  const hashes = deletableFiles(parts);
  const isNamed = new Set(named.map(({ path }) => path));
  const others = group(
    [...hashes.keys()].filter((path) => !isNamed.has(path)),
    (path) => hashes.get(path),
  );
  const copies = named.flatMap((redaction) => {
    const hash = hashes.get(redaction.path);
    const paths = others.get(hash) ?? [];
    others.delete(hash);
    return paths.map((path) => ({ ...redaction, path }));
  });
  return [...named, ...copies];
}

/** The files of which scores and the chain need only the hash, each with that hash. */
export function deletableFiles(parts: DatasetParts): Map<string, string> {
  return new Map([
    ...inAllEvidence(parts, ({ deletableFiles }) => deletableFiles?.()),
    ...evidenceFilesIn(parts).flatMap(({ vouchesFor }) => Object.entries(vouchesFor)),
    ...citationsIn(parts).map(({ snapshot, sha256 }) => [`${SNAPSHOTS}/${snapshot}`, sha256] as const),
  ]);
}
