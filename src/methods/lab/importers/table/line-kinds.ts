/** Tells the lines that hold scores from remarks, and from those that sum up the others. */
import { counted } from '../../../../base/wording.ts';
import type { Where } from '../../../../services/files/origin.ts';
import { textIn } from '../../../../services/tables/columns.ts';
import { isStatistic, isTotal, wordsOf } from '../../../../services/tables/headings.ts';
import { filledCount, type Cell, type Line, type Sheet } from '../../../../services/tables/sheet.ts';
import type { Reading } from '../reading.ts';
import type { TableLayout } from './layout.ts';

export type SummedOver = 'tool' | 'task' | 'measure';

interface Summary {
  label: string;
  over: SummedOver;
}

export interface SortedLines {
  /** Of scores and of summaries, in their order. */
  lines: Line[];
  summaries: Map<Line, Summary>;
}

const SUMS_UP = 'a row that sums up the others; --keep-totals keeps it';

export function sortLines(sheet: Sheet, layout: TableLayout, reading: Reading): SortedLines {
  const { origin, header } = sheet;
  const { options, findings } = reading;
  const { columns, across } = layout;
  const summaryIn = summaryReader(sheet, layout);
  const summaries = new Map<Line, Summary>();
  let hasTotals = header.cells.some(isTotal);
  const lines = sheet.lines.filter((line) => {
    const { at, cells } = line;
    const where = { origin, at };
    if (cells.every((cell, column) => cell === (header.cells[column] ?? '')))
      return findings.leaveOut(where, 'a row that repeats the header');
    if (filledCount(cells) === 1 && columns.score.every((column) => (cells[column] ?? '') === ''))
      return findings.leaveOut(where, 'a row of one cell and no score');
    const summary = summaryIn(cells);
    if (!summary && !(across === 'tools' && isStatistic(textIn(cells, columns.task))))
      return isWhole(cells, header.cells, layout, where, reading);
    hasTotals = true;
    if (options.keepTotals) return isWhole(cells, header.cells, layout, where, reading);
    findings.leaveOut(where, SUMS_UP);
    return summary && summaries.set(line, summary);
  });
  if (options.keepTotals && !hasTotals) reading.unused('--keep-totals', `${origin.path} has no total`);
  return { lines, summaries };
}

function summaryReader(
  { lines }: Sheet,
  { columns, across }: TableLayout,
): (cells: Cell[]) => Summary | undefined {
  const verdicts = new Map<string, boolean>();
  const isLabel = (name: string): boolean => {
    if (!verdicts.has(name)) verdicts.set(name, isTotal(name));
    return verdicts.get(name)!;
  };
  // If rows are totals, each measure is one too. A rater's "overall" mark is a score in its own right.
  const hasPartialMeasures =
    (across === 'tasks' || columns.task.length > 0) &&
    lines.some(({ cells }) => !isLabel(textIn(cells, columns.criterion)));
  return (cells) => {
    for (const over of ['task', 'tool'] as const) {
      const label = columns[over].map((column) => textIn(cells, [column])).find(isLabel);
      if (label !== undefined) return { label, over };
    }
    const label = textIn(cells, columns.criterion);
    const isOfMeasures = hasPartialMeasures && isLabel(label) && !wordsOf(label).includes('overall');
    return isOfMeasures ? { label, over: 'measure' } : undefined;
  };
}

function isWhole(
  cells: Cell[],
  headings: Cell[],
  { columns }: TableLayout,
  where: Where,
  { findings }: Reading,
): boolean | undefined {
  if (filledCount(cells.slice(headings.length)) > 0) {
    const message = `This row has ${counted(cells.length, 'cell')}, and the header ${headings.length}. Quote any cell that holds the separator, as a decimal comma may be.`;
    return findings.refuse(where, 'width', message);
  }
  const blank = (['tool', 'task'] as const).find(
    (role) => columns[role].length > 0 && textIn(cells, columns[role]) === '',
  );
  return (
    blank === undefined ||
    findings.refuse(where, 'name', `This row names no ${blank}. Fill in the cell, or remove the row.`)
  );
}
