import { z } from 'zod';
import { relativePath } from '../../../../core/dataset/schema/fields.ts';
import { storedFileSchema } from '../../../../core/dataset/schema/media.ts';

/** One list a run, so that two pull requests cannot conflict. */
const MEDIA_LISTS = 'data/media';

export const mediaListSchema = z
  .strictObject({ files: z.record(relativePath, storedFileSchema) })
  .describe(`${MEDIA_LISTS}/<run>.json`);

export type MediaList = z.output<typeof mediaListSchema>;

export function mediaListPath(run: string): string {
  return `${MEDIA_LISTS}/${run}.json`;
}

/** Scores are computed from the others, so those stay in git. */
export function mayBeStored(name: string): boolean {
  return !/^(manifest\.json|results\.jsonl|ratings\/.*)$/i.test(name);
}
