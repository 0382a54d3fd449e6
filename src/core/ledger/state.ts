/** What a site says on one date: as an edition left it, or as a dataset would publish it. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Day } from '../../base/day.ts';
import { digestOf, sha256 } from '../../base/digest.ts';
import { sortedUnique } from '../../base/collections.ts';
import { PACKAGE } from '../../base/package-root.ts';
import { DatasetError } from '../../base/problem.ts';
import { EDITIONS } from '../dataset/edition-ids.ts';
import type { Correction } from '../dataset/schema/correction.ts';
import type { RevisionNumbers } from '../revision.ts';
import { RESTORE, type Ledger } from './chain.ts';
import type { Inputs } from './input-keys.ts';
import { saysTheSame } from './records/agrees.ts';
import { citingText } from './records/free-text.ts';
import { keyOf, type AnyRecord, type RecordSchemas } from './records/record.ts';
import { parseRecord, storedForm } from './records/stored.ts';

/** A record, which is read only if its digest does not settle the matter. */
export interface LazyRecord {
  digest: string;
  read: () => AnyRecord;
}

export interface FrozenRecord extends LazyRecord {
  edition: string;
  /** Of its record.json, from the root. */
  path: string;
}

export interface State<Record extends LazyRecord = LazyRecord> {
  schemas: RecordSchemas;
  /** Null before the first edition. */
  date: Day | null;
  /** The date of the newest edition that it includes or builds on. */
  lastEdition: Day | null;
  /** The version of the package, and the revisions of its methods, that last computed every record. */
  engine: string;
  revisions: RevisionNumbers;
  inputs: Inputs;
  corrections: Correction[];
  records: Map<string, Record>;
}

/** After the ledger's first `count` editions; by default, after all. */
export function publishedState(ledger: Ledger, count = ledger.editions.length): State<FrozenRecord> {
  const { schemas, editions } = ledger;
  const state: State<FrozenRecord> = {
    schemas,
    date: null,
    lastEdition: null,
    engine: PACKAGE.version,
    revisions: {},
    inputs: new Map(),
    corrections: [],
    records: new Map(),
  };
  for (const { id, date, engine, revisions = {}, inputs, records, corrections } of editions.slice(0, count)) {
    Object.assign(state, { date, lastEdition: date, engine, revisions });
    state.corrections.push(...corrections);
    for (const [key, digest] of Object.entries(inputs)) {
      if (digest === null) state.inputs.delete(key);
      else state.inputs.set(key, digest);
    }
    for (const [key, digest] of Object.entries(records)) {
      if (digest === null) state.records.delete(key);
      else state.records.set(key, frozenRecord(ledger, id, key, digest));
    }
  }
  return state;
}

export function frozenRecord(ledger: Ledger, edition: string, key: string, digest: string): FrozenRecord {
  const path = `${EDITIONS}/${edition}/${key}/record.json`;
  const parse = (): AnyRecord => {
    const { root, schemas, editions } = ledger;
    const text = frozenBytes(root, { path, digest }).toString();
    const damage = (what: string): DatasetError =>
      new DatasetError([{ path, line: 1, message: `This is no whole record (${what}). ${RESTORE}` }]);
    try {
      const { engine } = editions.find(({ id }) => id === edition)!;
      const parsed = parseRecord(JSON.parse(text), schemas, engine);
      if (keyOfRecord(parsed) !== key) throw damage(`it is that of ${keyOfRecord(parsed)}`);
      return citingText(parsed, schemas);
    } catch (error) {
      if (error instanceof SyntaxError) throw damage('it is not JSON');
      if (!(error instanceof z.core.$ZodError)) throw error;
      throw damage(`${z.core.toDotPath(error.issues[0]!.path)}: ${error.issues[0]!.message}`);
    }
  };
  let record: AnyRecord | undefined;
  return { edition, path, digest, read: () => (record ??= parse()) };
}

function keyOfRecord(record: AnyRecord): string {
  if (record.kind === 'methodology') return keyOf.version(record.definition);
  return record.kind === 'job' ? keyOf.job(record.job) : keyOf.tool(record.id);
}

export function frozenBytes(root: string, { path, digest }: Pick<FrozenRecord, 'path' | 'digest'>): Buffer {
  const bytes = existsSync(join(root, path)) ? readFileSync(join(root, path)) : undefined;
  if (bytes && sha256(bytes) === digest) return bytes;
  throw new DatasetError([{ path, line: 1, message: `This file is missing or altered. ${RESTORE}` }]);
}

/** A record of today, as an edition would hold it. */
export function lazyRecord(living: AnyRecord, schemas: RecordSchemas): LazyRecord {
  const record = citingText(living, schemas);
  return { digest: digestOf(storedForm(record, schemas)), read: () => record };
}

export function hasChanged(
  before: LazyRecord | undefined,
  after: LazyRecord | undefined,
  schemas: RecordSchemas,
): boolean {
  if (before === undefined || after === undefined) return before !== after;
  return before.digest !== after.digest && !saysTheSame(before.read(), after.read(), schemas);
}

/** The keys of records that were added, changed or removed, in order. */
export function changedRecords(before: State, after: State): string[] {
  const keys = sortedUnique([...before.records.keys(), ...after.records.keys()]);
  return keys.filter((key) => hasChanged(before.records.get(key), after.records.get(key), after.schemas));
}
