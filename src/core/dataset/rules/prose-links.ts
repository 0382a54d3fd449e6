import { unescape } from 'node:querystring';
import type { Problem } from '../../../base/problem.ts';
import type { DatasetParts } from '../parts.ts';
import { placeOfProse } from '../prose-place.ts';
import { indexParts } from './known.ts';

/** Links to a job, tool or category that does not exist. They fail `check` alone, since no score rests on them. */
export function deadLinks(parts: DatasetParts): Problem[] {
  const known = indexParts(parts, []);
  return parts.prose
    .flatMap(({ links }) => links)
    .flatMap((link) => {
      const [, section, id] = /^\/(\w+)\/([^/?#]+)/.exec(link.value) ?? [];
      if (id === undefined) return [];
      const { kind } = placeOfProse(`${section}/${id}`);
      const isDefined = kind === 'job' || kind === 'tool' || kind === 'category';
      return isDefined && id !== 'index.html' ? known.unknown(kind, unescape(id), link, []) : [];
    });
}
