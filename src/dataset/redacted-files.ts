/** Which files a site must not have, or must have without their free text. */
import { group } from 'd3-array';
import { citationsIn } from './dataset.ts';
import { evidenceFilesIn } from './methods.ts';
import { compareText } from './order.ts';
import type { Parts } from './read/parts.ts';
import { targetOf, type Redaction } from './redaction.ts';
import { SNAPSHOTS } from './schema/fact.ts';
import { mayBeStored } from './schema/media.ts';

/** What corrections name, oldest first, and then every other file with the bytes of one that was deleted. */
export function redactionsIn(parts: Parts): (Redaction & { line: number | null })[] {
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
export function deletableFiles(parts: Parts): Map<string, string> {
  const manifests = parts.runs
    .map(({ folder, manifest }) => ({ folder, ...manifest.value }))
    .sort((a, b) => compareText(a.date, b.date));
  return new Map([
    ...manifests.flatMap(({ folder, files, inputs }) => [
      ...Object.entries(files).flatMap(([name, hash]) =>
        mayBeStored(name) ? [[`${folder}/${name}`, hash] as const] : [],
      ),
      // An input may change between runs, and the newest comes last.
      ...Object.entries(inputs),
    ]),
    ...evidenceFilesIn(parts).flatMap(({ vouchesFor }) => Object.entries(vouchesFor)),
    ...citationsIn(parts).map(({ snapshot, sha256 }) => [`${SNAPSHOTS}/${snapshot}`, sha256] as const),
  ]);
}
