import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Day } from '../../base/day.ts';
import { compareText } from '../../base/collections.ts';

export const EDITIONS = 'data/editions';

/** The date, then `-2` and so on for further editions of that day. */
export const EDITION_ID = /^\d{4}-\d\d-\d\d(-[1-9]\d*)?$/;

export function dateOfEdition(id: string): Day {
  return id.slice(0, 10);
}

/** Oldest first. */
export function editionIds(root: string): string[] {
  const folder = join(root, EDITIONS);
  const ids = existsSync(folder) ? readdirSync(folder).filter((name) => EDITION_ID.test(name)) : [];
  const number = (id: string): number => Number(id.slice(11) || 1);
  return ids.sort((a, b) => compareText(dateOfEdition(a), dateOfEdition(b)) || number(a) - number(b));
}

export function nextEditionId(ids: readonly string[], date: Day): string {
  const earlier = ids.filter((id) => dateOfEdition(id) === date).length;
  return earlier === 0 ? date : `${date}-${earlier + 1}`;
}
