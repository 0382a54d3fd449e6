import type { Dataset } from '../dataset/dataset.ts';
import { redactionsIn } from '../dataset/redacted-files.ts';
import type { Redaction } from '../dataset/redaction.ts';
import type { Correction } from '../dataset/schema/correction.ts';
import { inserter, select, type Store } from './store.ts';

export function insertCorrections(store: Store, dataset: Dataset, present: (tool: string) => string): void {
  const { corrections, runs } = dataset;
  const addCorrection = inserter(store, 'corrections');
  const addWithdrawal = inserter(store, 'withdrawals');
  const addRedaction = inserter(store, 'redactions');
  const isRun = (id: string): boolean => runs.some((run) => run.id === id);
  for (const { value } of corrections) {
    addCorrection(value.id, value.date, JSON.stringify({ ...value, tools: value.tools.map(present) }));
    for (const run of value.withdraws.filter(isRun)) addWithdrawal(run, value.id);
  }
  for (const { path, date, reason } of redactionsIn(dataset)) addRedaction(path, date, reason);
}

/** Oldest first. */
export function readCorrections(store: Store): Correction[] {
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

/** The jobs on whose tasks a run has results. */
export function readJobsOfRun(store: Store, run: string): string[] {
  const sql = 'SELECT DISTINCT job_id AS job FROM run_tasks JOIN job_tasks USING (task_id) WHERE run_id = ?';
  return select<{ job: string }>(store, sql, run).map(({ job }) => job);
}
