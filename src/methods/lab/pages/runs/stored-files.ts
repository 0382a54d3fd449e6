import { publicAddress } from '../../../../core/dataset/schema/media.ts';
import type { LabDataset } from '../../evidence/files.ts';

/** By path from the dataset's root. */
export type StoredFiles = ReadonlyMap<string, { href: string; bytes: number }>;

/** Files that are kept in the bucket. A site only links to them, and is the same whether they are on disk or not. */
export function storedFilesOf({ runs, config }: LabDataset): StoredFiles {
  return new Map(
    runs.flatMap(({ folder, media }) =>
      Object.entries(media?.value.files ?? {}).map(([name, file]) => [
        `${folder}/${name}`,
        { href: publicAddress(config.value.media!, file), bytes: file.bytes },
      ]),
    ),
  );
}
