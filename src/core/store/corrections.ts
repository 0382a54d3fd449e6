import type { DatasetParts } from '../dataset/parts.ts';
import { redactionsIn } from '../dataset/redaction/redacted-files.ts';
import type { Redaction } from '../dataset/redaction/redaction.ts';
import type { Correction } from '../dataset/schema/correction.ts';
import { inserter, select, type Store } from './store.ts';

export function insertCorrections(
  store: Store,
  dataset: DatasetParts,
  present: (tool: string) => string,
): void {
  const { corrections } = dataset;
  const addCorrection = inserter(store, 'corrections');

  const addRedaction = inserter(store, 'redactions');

  for (const { value } of corrections) {
    addCorrection(value.id, value.date, JSON.stringify({ ...value, tools: value.tools.map(present) }));
  }
  for (const { path, date, reason } of redactionsIn(dataset)) addRedaction(path, date, reason);
}

/** Oldest first. */
export function readStoredCorrections(store: Store): Correction[] {
  const rows = select<{ json: string }>(
    store,
    'SELECT definition_json AS json FROM corrections ORDER BY date, id',
  );
  return rows.map(({ json }) => JSON.parse(json) as Correction);
}

/** By path. No site has a redacted file, whatever its date, so these are never cut. */
export function readRedactions(store: Store): Map<string, Redaction> {
  return new Map(
    select<Redaction>(store, 'SELECT * FROM redactions ORDER BY date, rowid').map((row) => [row.path, row]),
  );
}
