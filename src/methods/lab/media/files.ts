/** Which files of which runs a media command is about. */
import { suggestion } from '../../../base/nearest.ts';
import { own } from '../../../base/collections.ts';
import { DatasetError, shown, UsageError } from '../../../base/problem.ts';
import { safeEnding } from '../../../base/paths.ts';
import { redactedPaths } from '../../../core/dataset/parts.ts';
import { problemAt } from '../../../core/dataset/read/entry.ts';
import type { Storage, StoredFile } from '../../../core/dataset/schema/media.ts';
import type { LabDataset, Run } from '../evidence/files.ts';
import { mayBeStored } from '../evidence/schema/media.ts';

export interface MediaFile extends StoredFile {
  run: Run;
  name: string;
  /** From the dataset's root. */
  path: string;
  isListed: boolean;
  isOnDisk: boolean;
  isRedacted: boolean;
}

export function storageOf({ config }: LabDataset): Storage {
  const message = 'No bucket is named. Add "media:" with an "endpoint", a "bucket" and a "public_url".';
  if (config.value.media === undefined) throw new DatasetError([problemAt(config, [], message)]);
  return config.value.media;
}

/**
 * The files that are listed as stored, and those on disk of at least `leastBytes`. With no ids, all runs are
 * covered.
 */
export function mediaFiles(dataset: LabDataset, ids: readonly string[], leastBytes = Infinity): MediaFile[] {
  const { runs } = dataset;
  const redacted = redactedPaths(dataset);
  const known = runs.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined)
    throw new UsageError(`Unknown run ${shown(unknown)}. ${suggestion(unknown, known)}`);
  return runs
    .filter(({ id }) => ids.length === 0 || ids.includes(id))
    .flatMap((run) =>
      Object.entries(run.manifest.value.files).flatMap(([name, hash]) => {
        const [listed, onDisk] = [own(run.media?.value.files, name), run.files.get(name)];
        const path = `${run.folder}/${name}`;
        const isLarge = onDisk !== undefined && onDisk.size >= leastBytes && mayBeStored(name);
        const stored = listed ?? (isLarge ? { key: hash + safeEnding(name), bytes: onDisk.size } : undefined);
        return stored
          ? {
              ...stored,
              run,
              name,
              path,
              isListed: !!listed,
              isOnDisk: !!onDisk,
              isRedacted: redacted.has(path),
            }
          : [];
      }),
    );
}
