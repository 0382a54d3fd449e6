import { index } from 'd3-array';
import { boardCsv, dimensionColumns, fieldColumns, type Column } from '../../../ui/views/board-csv.ts';
import type { Stamp } from '../../../ui/views/stamp.ts';
import type { LabRecord } from '../ledger/job-record.ts';
import type { LabStanding } from '../scoring/published.ts';

/** Only the columns for which this board has values. */
function importedColumns({ standings, reported }: LabRecord): Column<LabStanding>[] {
  const optional: Column<LabStanding>[] = [
    ['stated_total', ({ stated_total }) => stated_total?.stated],
    ['disputed', ({ stated_total }) => stated_total && String(stated_total.disputed)],
    ['word_error_rate', ({ word_errors }) => word_errors?.rate],
  ];
  const figures = index(
    reported,
    ({ measure }) => measure,
    ({ tool }) => tool,
  );
  return [
    ...optional.filter(([, cell]) => standings.some((standing) => (cell(standing) ?? null) !== null)),
    ...[...figures].map(([measure, byTool]): Column<LabStanding> => [
      `reported_${measure}`,
      ({ tool }) => byTool.get(tool)?.value,
    ]),
  ];
}

export function labCsv(record: LabRecord, stamp: Stamp): string {
  return boardCsv(record, stamp, [
    ...fieldColumns<LabStanding>('community_score', 'decision_score'),
    ...dimensionColumns(record.dimensions),
    ...importedColumns(record),
  ]);
}
