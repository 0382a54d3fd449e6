import { max } from 'd3-array';
import { namesIn } from './private-folder.ts';

/** An id holds 120 characters, and the number needs four of them. */
const LONGEST_STEM = 116;

/**
 * `name`, or else `name-002` and so on. Scoring takes the later id for the newer of one day's runs, so
 * the numbers are padded to sort as text, and a gap among them is never filled.
 */
export function nextRunId(root: string, name: string, folders: readonly string[]): string {
  const stem = name.slice(0, LONGEST_STEM).replace(/\.+$/, '');
  const taken = folders.flatMap((folder) => namesIn(root, folder)).map((name) => name.replace(/\.json$/, ''));
  const last = max(taken, (id) => {
    if (id === stem) return 1;
    return id.startsWith(stem) && /^-\d{3}$/.test(id.slice(stem.length)) ? Number(id.slice(-3)) : undefined;
  });
  return last === undefined ? stem : `${stem}-${String(last + 1).padStart(3, '0')}`;
}
