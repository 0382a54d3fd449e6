/**
 * Reads the database that a site offers, which anyone may have written. Only the rows of plain tables are taken,
 * into a store of our own schema, so none of its views, triggers or computed columns ever runs.
 */
import Database from 'better-sqlite3';
import { z } from 'zod';
import { own } from '../../base/collections.ts';
import { shown, UserError } from '../../base/problem.ts';
import type { Engines } from '../method.ts';
import type { RevisionNumbers } from '../revision.ts';
import { emptyStore } from './compile.ts';
import { fill, insertAll, select, type Store } from './store.ts';

/** What the download says of the build that made it. */
export interface Build {
  engine: string;
  revisions: RevisionNumbers;
  /** Null from a release that did not say. */
  isPreview: boolean | null;
}

type Row = Record<string, unknown>;
type SchemaEntry = Record<'type' | 'name' | 'sql', string>;

const ENTRIES = `SELECT type, name, sql FROM sqlite_schema WHERE sql IS NOT NULL`;

const labelSchema = z.object({
  preview: z.int(),
  engine: z.string().regex(/^\d+\.\d+\.\d+[\w.+-]{0,40}$/),
  revisions_json: z.string(),
});

export function readDownload(path: string, engines: Engines): { store: Store; build: Build } {
  const store = emptyStore(engines);
  const theirs = new Database(path, { readonly: true });
  try {
    // https://sqlite.org/security.html
    for (const setting of ['trusted_schema = OFF', 'cell_size_check = ON', 'ignore_check_constraints = ON'])
      theirs.pragma(setting);
    const entries = select<SchemaEntry>(theirs, ENTRIES);
    const known = new Map(select<SchemaEntry>(store, ENTRIES).map((entry) => [entry.name, entry]));
    const tables = entries.filter(({ type }) => type === 'table').map(({ name }) => name);
    for (const entry of entries) {
      if (!isOurs(entry, known.get(entry.name), theirs, store))
        throw new UserError(
          `Its ${entry.type} ${shown(entry.name)} is not as Ledgerboard writes it. It was altered, or a later version built the site: then upgrade.`,
        );
    }
    // An index that disagrees with its table would give other readers other rows.
    const verdict = theirs.pragma('integrity_check(1)', { simple: true });
    if (verdict !== 'ok') throw new UserError(`It is damaged: ${shown(verdict)}.`);
    fill(store, () => {
      for (const table of tables) insertAll(store, table, rowsOf(table, theirs, store, engines));
    });
  } finally {
    theirs.close();
  }
  return { store, build: buildOf(store) };
}

/** An earlier release may have written fewer tables and columns, and never others. */
function isOurs(entry: SchemaEntry, ours: SchemaEntry | undefined, theirs: Store, store: Store): boolean {
  const words = ({ sql }: SchemaEntry): string => sql.replace(/--.*/g, '').replace(/\s+/g, ' ');
  if (ours?.type !== entry.type) return false;
  if (entry.type !== 'table') return words(entry) === words(ours);
  if (!entry.sql.startsWith('CREATE TABLE ')) return false;
  const names = columnsOf(store, entry.name).map(({ name }) => name);
  return columnsOf(theirs, entry.name).every(({ name, hidden }) => hidden === 0 && names.includes(name));
}

function columnsOf(store: Store, table: string): { name: string; hidden: number }[] {
  return select(store, 'SELECT name, hidden FROM pragma_table_xinfo(?)', table);
}

/** `table` is the name of one of ours. */
function* rowsOf(table: string, theirs: Store, store: Store, engines: Engines): Generator<unknown[]> {
  const columns = columnsOf(store, table).map(({ name }) => name);
  const added = [...engines.values()].map(({ tables }) => own(tables.addedColumns, table)).find(Boolean);
  for (const row of theirs.prepare(`SELECT * FROM ${table} NOT INDEXED`).iterate() as Iterable<Row>)
    yield columns.map((name) => (name in row ? row[name] : added?.[name]?.(row)));
}

function buildOf(store: Store): Build {
  const [row] = select(store, 'SELECT * FROM download');
  if (row === undefined) return { engine: '0.1.0', revisions: {}, isPreview: null };
  const { engine, preview, revisions_json } = labelSchema.parse(row);
  const revisions = z.record(z.string(), z.int()).parse(JSON.parse(revisions_json));
  return { engine, revisions, isPreview: preview === 1 };
}
