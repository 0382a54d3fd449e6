import { RUNS } from '../dataset/read/runs.ts';
import { redactionNotice } from '../dataset/redaction.ts';
import { readFacts, readPrices } from '../store/claims.ts';
import { readRunFiles } from '../store/runs.ts';
import { address } from './addresses.ts';
import type { Living } from './living/context.ts';
import { isPublishedFile } from './runs/run.ts';

/** A file of the dataset, or content made for the site, such as the notice for a redacted snapshot. */
export type Published = [address: string, source: { path: string } | { make: () => string | Uint8Array }];

/** Every piece of evidence that a living page links to. */
export function evidenceFilesOf({
  catalogue: { store, runs, tools },
  tasks,
  redactions,
  storedFiles,
}: Living): Published[] {
  const inputs = [...tasks.values()].flatMap((task) => Object.entries(task.inputHashes));
  const outputs = [...runs.keys()].flatMap((run) =>
    [...readRunFiles(store, run)]
      .filter(([name]) => isPublishedFile(name))
      .map(([name, hash]) => [`${RUNS}/${run}/${name}`, hash] as const),
  );
  const sources = [...tools.keys()].flatMap((tool) => [
    ...readFacts(store, tool),
    ...readPrices(store, tool),
  ]);
  return [
    ...[...inputs, ...outputs]
      .filter(([path]) => !redactions.has(path) && !storedFiles.has(path))
      .map(([path, hash]): Published => [address.evidence(path, hash), { path }]),
    ...sources.map(({ snapshot, sha256 }) => snapshotFile(snapshot, sha256, redactions)),
  ];
}

export function snapshotFile(path: string, sha256: string, redactions: Living['redactions']): Published {
  const redaction = redactions.get(path);
  return [
    address.snapshot(sha256),
    redaction ? { make: () => `${redactionNotice(redaction, sha256)}\n` } : { path },
  ];
}
