import type { Day } from '../../base/day.ts';
import type { Engines } from '../method.ts';
import { select, selectValues, storeFrom, type Store } from './store.ts';

/** The tables that have rows from after a day. A redaction holds on every date. */
export function tablesAfter(store: Store, day: Day): string[] {
  const dated = `SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.name = 'date' AND t.name <> 'redactions'`;
  return selectValues<[string]>(store, dated)
    .flat()
    .filter((table) => select(store, `SELECT 1 FROM ${table} WHERE date > ? LIMIT 1`, day).length > 0);
}

/**
 * The evidence as it stood on a day. Cutting it here, once, means that no score, page or download
 * can see what came later. The store that is passed in keeps all of its rows.
 */
export function storeAsOf(store: Store, day: Day, engines: Engines): Store {
  const later = tablesAfter(store, day);
  if (later.length === 0) return store;

  const copy = storeFrom(store.serialize());
  for (const table of later) copy.prepare(`DELETE FROM ${table} WHERE date > ?`).run(day);
  for (const { tables } of engines.values()) copy.exec(tables.afterCut ?? '');
  return copy;
}
