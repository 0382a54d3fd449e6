/** What a line of a table says about all of its scores. */
import type { Where } from '../../../../services/files/origin.ts';
import type { CellReader } from '../../../../services/tables/cell-reader.ts';
import type { Columns } from '../../../../services/tables/columns.ts';
import type { Role } from '../../../../services/tables/headings.ts';
import { isMissing } from '../../../../services/tables/numbers.ts';
import type { Cell } from '../../../../services/tables/sheet.ts';
import type { Row } from '../rows.ts';

const AMOUNTS: [Role, metric: string, unit: RegExp, factor: number][] = [
  ['cost', 'cost_usd', /^(US)?\$|\$$|^USD|USD$/i, 1],
  ['latency', 'latency_ms', /ms$/i, 1],
  ['seconds', 'latency_ms', /(?<!m)s$/i, 1000],
  ['tokens', 'tokens', /^$/, 1],
];

/** A day may have its time in a column of its own, which a workbook stores as a moment of 1899. */
export function dateCell(cells: readonly Cell[], columns: readonly number[]): string {
  const [day = '', time = ''] = columns.map((column) => String(cells[column] ?? ''));
  if (time === '' || isMissing(day)) return day;
  return `${day.replace(/T00:00:00\.000Z$/, '')} ${time.replace(/^1899-12-3.T(.*)Z$/, '$1')}`;
}

export function amountColumns(columns: Columns): number[] {
  return AMOUNTS.flatMap(([role]) => columns[role]);
}

export function metricsIn(
  cells: readonly Cell[],
  headings: readonly Cell[],
  columns: Columns,
  reader: CellReader,
  where: Where,
): Row['metrics'] {
  let metrics: Row['metrics'];
  for (const [role, metric, unit, factor] of AMOUNTS) {
    const [column] = columns[role];
    const value =
      column === undefined ? null : reader.amount(cells[column] ?? '', unit, headings[column]!, where);
    if (typeof value === 'number') metrics = { ...metrics, [metric]: value * factor };
  }
  return metrics;
}
