import type { Dataset } from '../dataset/dataset.ts';
import type { Place } from '../dataset/problem.ts';
import type { Report, ReportedFigure } from '../dataset/schema/reported.ts';
import { sourceNumber } from '../dataset/source-scale.ts';
import { inserter, select, type Store } from './store.ts';

export interface StoredFigure extends Omit<ReportedFigure, 'note'>, Pick<Place, 'path'> {
  /** The source's number. `value` is its place on the source's scale, out of 100. */
  stated: number;
  note: string | null;
  source: Report['source'];
}

export function insertReported(store: Store, { reports }: Dataset, present: (tool: string) => string): void {
  const add = inserter(store, 'reported_figures');
  for (const { value: report, path } of reports) {
    const source = JSON.stringify(report.source);
    for (const { tool, measure, value, date, note } of report.figures) {
      const stated = sourceNumber(value, report.source);
      add(null, report.job, present(tool), measure, value, date, note, source, path, stated);
    }
  }
}

/** Oldest first; on one date, in the order of files. */
export function readReported(store: Store, job: string): StoredFigure[] {
  const rows = select<Omit<StoredFigure, 'source'> & { source: string }>(
    store,
    `SELECT tool_id AS tool, measure, value, stated, date, note, source_json AS source, path
     FROM reported_figures WHERE job_id = ? ORDER BY date, id`,
    job,
  );
  return rows.map((row) => ({ ...row, source: JSON.parse(row.source) }));
}
