/** The files of the methods that bring their own evidence. Their tables hang on these rows. */
import type { Dataset } from '../dataset/dataset.ts';
import { contentDigest } from '../dataset/digest.ts';
import { evidenceFilesIn, type Method } from '../dataset/methods.ts';
import { insertQuality } from './quality/tables.ts';
import { insertRadar } from './radar/tables.ts';
import { inserter, select, type Store } from './store.ts';

export function insertMethodEvidence(
  store: Store,
  dataset: Dataset,
  present: (tool: string) => string,
): void {
  const add = inserter(store, 'evidence_files');
  for (const { entry, id, method, kind, tool, date } of evidenceFilesIn(dataset)) {
    const digest = contentDigest(dataset.scan.files.get(entry.path)!);
    add(entry.path, id, method, kind, tool && present(tool), date, digest);
  }
  for (const insert of [insertRadar, insertQuality]) insert(store, dataset, present);
}

export function readEvidenceNamed(store: Store, id: string): { method: Method; tool: string | null }[] {
  return select(store, 'SELECT method, tool_id AS tool FROM evidence_files WHERE id = ?', id);
}
