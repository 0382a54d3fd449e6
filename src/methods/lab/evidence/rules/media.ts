/** Whether what is said to be in the bucket is what the manifests vouch for. No network is asked. */
import { own } from '../../../../base/collections.ts';
import { shown, type Problem } from '../../../../base/problem.ts';
import { problemAt } from '../../../../core/dataset/read/entry.ts';
import type { LabParts } from '../files.ts';
import { mayBeStored } from '../schema/media.ts';

export function* mediaProblems({ runs, config }: LabParts): Generator<Problem> {
  for (const { id, manifest, media } of runs) {
    if (media === undefined) continue;
    if (config && config.value.media === undefined)
      yield problemAt(config, [], 'Some files are kept in a bucket, but nothing says where. Add "media:".');
    for (const [name, { key }] of Object.entries(media.value.files)) {
      const hash = own(manifest.value.files, name);
      const at = (message: string): Problem => problemAt(media, ['files', name], message);
      if (hash === undefined || !mayBeStored(name))
        yield at(`${shown(name)} is no output or recording of the run ${id}. Remove it from this list.`);
      else if (!key.startsWith(hash))
        yield at(`The key ${shown(key)} lacks the hash that the manifest has, ${hash}. Restore this list.`);
    }
  }
}
