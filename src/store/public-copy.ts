import { emptyStore, insertAll, select, type Store } from './store.ts';

const WITHHELD = 'affiliate_programs';

/**
 * The database that the site offers for download. It is filled row by row, since a copy with the
 * affiliate table dropped would still differ in its free pages and counters.
 */
export function publicCopy(store: Store): Buffer {
  const copy = emptyStore();
  copy.exec(`DROP TABLE ${WITHHELD}; VACUUM`);
  const tables = select<{ name: string }>(
    copy,
    "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid",
  );
  copy.transaction(() => {
    for (const { name } of tables) {
      insertAll(copy, name, store.prepare<[], unknown[]>(`SELECT * FROM ${name}`).raw().iterate());
    }
    copy.exec('UPDATE site SET default_date = as_of');
  })();
  return copy.serialize();
}
