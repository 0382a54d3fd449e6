import type { Day } from '../dataset/day.ts';
import { select, storeFrom, type Store } from './store.ts';

const DATED_TABLES = [
  'test_runs',
  'evaluations',
  'reported_figures',
  'field_sources',
  'reviews',
  'tool_events',
  'corrections',
  'evidence_files',
];

/**
 * The evidence as it stood on a day. Cutting it here, once, means that no score, page or download
 * can see what came later. The store that is passed in keeps all of its rows.
 */
export function storeAsOf(store: Store, day: Day): Store {
  const later = DATED_TABLES.filter(
    (table) => select(store, `SELECT 1 FROM ${table} WHERE date > ? LIMIT 1`, day).length > 0,
  );
  if (later.length === 0) return store;
  const copy = storeFrom(store.serialize());
  for (const table of later) copy.prepare(`DELETE FROM ${table} WHERE date > ?`).run(day);
  // A ratings file that came later is gone with the last of its ratings.
  copy.exec(`
    DELETE FROM run_files WHERE name GLOB 'ratings/[0-9][0-9][0-9][0-9]-*'
    AND 'data/test_runs/' || run_id || '/' || name NOT IN (SELECT path FROM evaluations)`);
  return copy;
}
