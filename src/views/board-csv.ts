import { stringify } from 'csv-stringify/sync';
import { index } from 'd3-array';
import type { Day } from '../dataset/day.ts';
import { own } from '../dataset/own.ts';
import type { AnyJobRecord, JobRecord } from '../ledger/records/job.ts';
import type { AnyStanding, Standing } from '../scoring/boards.ts';

export type Column<Of = Standing> = [
  heading: string,
  cell: (standing: Of) => string | number | null | undefined,
];

/** Only those that the board has a use for. */
function importedColumns({ standings, reported }: JobRecord): Column[] {
  const optional: Column[] = [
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
    ...[...figures].map(([measure, byTool]): Column => [
      `reported_${measure}`,
      ({ tool }) => byTool.get(tool)?.value,
    ]),
  ];
}

export function labCsv(record: JobRecord, asOf: Day): string {
  return boardCsv(record, asOf, record.dimensions, importedColumns(record));
}

/** One row a standing. What does not exist is an empty cell, and no name can start a spreadsheet formula. */
export function boardCsv<Of extends AnyStanding>(
  record: AnyJobRecord & { standings: Of[] },
  asOf: Day,
  dimensions: readonly { id: string }[],
  ownColumns: Column<Of>[],
): string {
  const plain = (
    field:
      | 'rank'
      | 'tool'
      | 'score'
      | 'status'
      | 'confidence'
      | 'coverage'
      | 'freshness'
      | 'tested_on'
      | 'community_score'
      | 'decision_score',
  ): Column<Of> => [field, (standing) => standing[field]];
  const columns: Column<Of>[] = [
    plain('rank'),
    plain('tool'),
    ['name', ({ tool }) => record.tools[tool]!.name],
    plain('score'),
    ['interval_low', ({ interval }) => interval?.[0]],
    ['interval_high', ({ interval }) => interval?.[1]],
    ...(
      [
        'status',
        'confidence',
        'coverage',
        'freshness',
        'tested_on',
        'community_score',
        'decision_score',
      ] as const
    ).map(plain),
    ...dimensions.map(({ id }): Column<Of> => [
      `dimension_${id}`,
      (standing) => own<{ score: number | null }>(standing.dimensions ?? {}, id)?.score,
    ]),
    ...ownColumns,
    ['job', () => record.job],
    ['methodology', () => record.methodology],
    ['as_of', () => asOf],
    ['invented', () => String(record.invented)],
  ];
  const rows = (record.standings as Of[]).map((standing) => columns.map(([, cell]) => cell(standing)));
  return stringify([columns.map(([heading]) => heading), ...rows], { escape_formulas: true });
}
