import { UsageError } from '../../base/problem.ts';
import type { Store } from './store.ts';

export interface QueryResult {
  columns: string[];
  rows: unknown[][];
}

/** Answers a user's query, if it is a single statement that only reads. */
export function answerQuery(store: Store, sql: string): QueryResult {
  try {
    const statement = store.prepare(sql);
    if (!statement.reader || !statement.readonly)
      throw new Error('only a statement that reads, such as SELECT, is allowed');
    return {
      columns: statement.columns().map(({ name }) => name),
      rows: statement.raw().all() as unknown[][],
    };
  } catch (error) {
    const hint = 'For the tables and views, try: SELECT name FROM sqlite_schema';
    throw new UsageError(`The query cannot be answered: ${(error as Error).message}.\n${hint}`);
  }
}
