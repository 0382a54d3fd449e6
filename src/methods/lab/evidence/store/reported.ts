import type { Place } from '../../../../base/problem.ts';
import { inserter, select, type Store } from '../../../../core/store/store.ts';
import { inOrderOfTime } from '../../../../core/store/time-order.ts';
import type { LabParts } from '../files.ts';
import type { Report, ReportedFigure } from '../schema/reported.ts';
import { sourceNumber } from '../source-scale.ts';

export interface StoredFigure extends Omit<ReportedFigure, 'note' | 'time'>, Pick<Place, 'path'> {
  /** The source's number. `value` is its place on the source's scale, out of 100. */
  stated: number;
  note: string | null;
  source: Report['source'];
}

export function insertReported(store: Store, { reports }: LabParts, present: (tool: string) => string): void {
  const add = inserter(store, 'reported_figures');
  const figures = reports.flatMap(({ value: report, path }) => {
    const source = JSON.stringify(report.source);
    return report.figures.map((figure) => ({ ...figure, tool: present(figure.tool), report, source, path }));
  });
  const inOrder = inOrderOfTime(figures, ({ report, tool, measure }) => `${report.job} ${tool} ${measure}`);
  for (const { report, tool, measure, value, date, note, source, path } of inOrder)
    add(null, report.job, tool, measure, value, date, note, source, path, sourceNumber(value, report.source));
}

/** Oldest first; on one date, by time where it is known, and else in the order of files. */
export function readReported(store: Store, job: string): StoredFigure[] {
  const rows = select<Omit<StoredFigure, 'source'> & { source: string }>(
    store,
    `SELECT tool_id AS tool, measure, value, stated, date, note, source_json AS source, path
     FROM reported_figures WHERE job_id = ? ORDER BY date, id`,
    job,
  );
  return rows.map((row) => ({ ...row, source: JSON.parse(row.source) }));
}
