import Database from 'better-sqlite3';

/** A compiled dataset. It lives in memory, so that no command can leave a file half written. */
export type Store = Database.Database;

export function storeFrom(source: Buffer | ':memory:'): Store {
  const store = new Database(source);
  store.pragma('foreign_keys = ON');
  return store;
}

/** Adds rows in one transaction. References are checked once at the end, which takes far less than row by row. */
export function fill(store: Store, addRows: () => void): void {
  store.pragma('foreign_keys = OFF');
  store.transaction(addRows)();
  store.pragma('foreign_keys = ON');
  const [broken] = store.pragma('foreign_key_check') as { table: string; parent: string }[];
  if (broken) throw new Error(`A row of ${broken.table} refers to one that ${broken.parent} lacks.`);
}

const statements = new WeakMap<Store, Map<string, Database.Statement>>();

function prepared(store: Store, sql: string): Database.Statement {
  const known = statements.get(store) ?? new Map<string, Database.Statement>();
  statements.set(store, known);
  const statement = known.get(sql) ?? store.prepare(sql);
  known.set(sql, statement);
  return statement;
}

export function select<Row>(store: Store, sql: string, ...parameters: unknown[]): Row[] {
  return prepared(store, sql).all(...parameters) as Row[];
}

/** Rows as lists of values, for queries of very many: an object for each costs more than the query. */
export function selectValues<Row extends unknown[]>(
  store: Store,
  sql: string,
  ...parameters: unknown[]
): Row[] {
  return prepared(store, sql)
    .raw()
    .all(...parameters) as Row[];
}

/** Gives a function that adds one row to a table, and returns its rowid. Values are in the table's order. */
export function inserter(store: Store, table: string): (...values: unknown[]) => number {
  const statement = insertion(store, table, 1);
  return (...values) => Number(statement.run(values).lastInsertRowid);
}

const ROWS_A_STATEMENT = 64;

/** Adds many rows, in less than half the time of adding them one by one. */
export function insertAll(store: Store, table: string, rows: Iterable<unknown[]>): void {
  let many: Database.Statement | undefined;
  let waiting: unknown[][] = [];
  for (const row of rows) {
    if (waiting.push(row) < ROWS_A_STATEMENT) continue;
    many ??= insertion(store, table, ROWS_A_STATEMENT);
    // The driver reads arguments faster than it reads an array.
    many.run(...([] as unknown[]).concat(...waiting));
    waiting = [];
  }
  const add = inserter(store, table);
  for (const row of waiting) add(...row);
}

function insertion(store: Store, table: string, rows: number): Database.Statement {
  const columns = store.pragma(`table_info(${table})`) as unknown[];
  const row = `(${columns.map(() => '?').join(', ')})`;
  return prepared(store, `INSERT INTO ${table} VALUES ${Array(rows).fill(row).join(', ')}`);
}

/** In bytes. It tells whether a dataset is large enough to be worth a second thread. */
export function sizeOf(store: Store): number {
  const pragma = (name: string): number => store.pragma(name, { simple: true }) as number;
  return pragma('page_count') * pragma('page_size');
}
