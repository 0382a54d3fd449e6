/** What a site says on one date: as an edition left it, or as a dataset would publish it. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Dataset } from '../dataset/dataset.ts';
import type { Day } from '../dataset/day.ts';
import { digestOf, sha256 } from '../dataset/digest.ts';
import { EDITIONS } from '../dataset/edition-ids.ts';
import { sortedUnique } from '../dataset/order.ts';
import { DatasetError } from '../dataset/problem.ts';
import type { Correction } from '../dataset/schema/correction.ts';
import { RESTORE, type Ledger } from './chain.ts';
import { inputsOf, type Inputs } from './inputs.ts';
import type { Catalogue } from './records/catalogue.ts';
import { citingText } from './records/free-text.ts';
import { jobRecord } from './records/job.ts';
import { methodologyRecord } from './records/methodology.ts';
import { keyOf, saysTheSame, type AnyRecord } from './records/record.ts';
import { toolRecord } from './records/tool.ts';

/** A record, which is read only if its digest does not settle the matter. */
export interface Held {
  digest: string;
  read: () => AnyRecord;
}

export interface Frozen extends Held {
  edition: string;
  /** Of its record.json, from the root. */
  path: string;
}

export interface State<Record extends Held = Held> {
  /** Null before the first edition. */
  date: Day | null;
  inputs: Inputs;
  corrections: Correction[];
  records: Map<string, Record>;
}

/** After the ledger's first `count` editions; by default, after all. */
export function publishedState({ root, editions }: Ledger, count = editions.length): State<Frozen> {
  const state: State<Frozen> = { date: null, inputs: new Map(), corrections: [], records: new Map() };
  for (const { id, date, inputs, records, corrections } of editions.slice(0, count)) {
    state.date = date;
    state.corrections.push(...corrections);
    for (const [key, digest] of Object.entries(inputs)) {
      if (digest === null) state.inputs.delete(key);
      else state.inputs.set(key, digest);
    }
    for (const [key, digest] of Object.entries(records)) {
      if (digest === null) state.records.delete(key);
      else state.records.set(key, frozenRecord(root, id, key, digest));
    }
  }
  return state;
}

export function frozenRecord(root: string, edition: string, key: string, digest: string): Frozen {
  const path = `${EDITIONS}/${edition}/${key}/record.json`;
  let record: AnyRecord | undefined;
  return {
    edition,
    path,
    digest,
    read: () =>
      (record ??= citingText(JSON.parse(frozenBytes(root, { path, digest }).toString()) as AnyRecord)),
  };
}

export function frozenBytes(root: string, { path, digest }: Pick<Frozen, 'path' | 'digest'>): Buffer {
  const bytes = existsSync(join(root, path)) ? readFileSync(join(root, path)) : undefined;
  if (bytes && sha256(bytes) === digest) return bytes;
  throw new DatasetError([{ path, line: 1, message: `This file is missing or altered. ${RESTORE}` }]);
}

/** A record of today, as an edition would hold it. */
export function held(living: AnyRecord): Held {
  const record = citingText(living);
  return { digest: digestOf(record), read: () => record };
}

/** A methodology version that is published keeps the record that it was published with. */
export function currentState(
  dataset: Dataset,
  catalogue: Catalogue,
  published: State,
): State & { date: Day } {
  const records = new Map<string, Held>();
  for (const version of catalogue.versions) {
    const key = keyOf.version(version);
    records.set(key, published.records.get(key) ?? held(methodologyRecord(version, catalogue)));
  }
  for (const board of catalogue.boards) records.set(keyOf.job(board.job), held(jobRecord(board, catalogue)));
  for (const tool of catalogue.tools.values())
    records.set(keyOf.tool(tool.id), held(toolRecord(tool, catalogue)));
  return {
    date: catalogue.asOf,
    inputs: inputsOf(dataset, catalogue),
    corrections: catalogue.corrections,
    records,
  };
}

export function hasChanged(before: Held | undefined, after: Held | undefined): boolean {
  if (before === undefined || after === undefined) return before !== after;
  return before.digest !== after.digest && !saysTheSame(before.read(), after.read());
}

/** The keys of records that were added, changed or removed, in order. */
export function changedRecords(before: State, after: State): string[] {
  const keys = sortedUnique([...before.records.keys(), ...after.records.keys()]);
  return keys.filter((key) => hasChanged(before.records.get(key), after.records.get(key)));
}
