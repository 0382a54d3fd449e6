/** A workbook stores a merged cell's value only in its top left corner. */
import { posix } from 'node:path';
import { SaxesParser } from 'saxes';
import { LIMITS, tooMany } from '../../base/limits.ts';
import { fatal } from '../files/findings.ts';
import type { OpenFile } from '../files/open.ts';
import { membersOf } from '../files/zip.ts';
import { looksLikeScore } from './cell-reader.ts';
import { filledCount, type Cell, type Line, type Sheet } from './sheet.ts';
import { positionOf } from './workbook-size.ts';

/** Rows count from 1, as lines do, and columns from 0, as cells do. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** By the name of their sheet. The library that reads the cells does not give them. */
export async function mergesIn(file: OpenFile): Promise<Map<string, Merge[]>> {
  const members = new Map((await membersOf(file)).map(({ name, read }) => [name, read]));
  const elements = async (member: string, tag: string): Promise<Record<string, string>[]> => {
    const bytes = await members.get(member)?.();
    if (!bytes?.includes(tag)) return [];
    const found: Record<string, string>[] = [];
    const parser = new SaxesParser({ position: false, xmlns: false });
    parser.on('opentag', ({ name, attributes }) => {
      if (withoutPrefix(name) !== tag) return;
      found.push(
        Object.fromEntries(Object.entries(attributes).map(([key, value]) => [withoutPrefix(key), value])),
      );
    });
    parser.write(new TextDecoder().decode(bytes)).close();
    return found;
  };
  const relationships = await elements('xl/_rels/workbook.xml.rels', 'Relationship');
  const targets = new Map(relationships.map(({ Id, Target }) => [Id, Target]));
  const merges = new Map<string, Merge[]>();
  for (const { name = '', id } of await elements('xl/workbook.xml', 'sheet')) {
    const member = posix.resolve('/xl', targets.get(id) ?? '').slice(1);
    const ranges = (await elements(member, 'mergeCell')).map(({ ref = '' }) => {
      const [start = '', end = start] = ref.split(':');
      const [from, to] = [positionOf(start), positionOf(end)];
      return { top: from.row, bottom: to.row, left: from.column - 1, right: to.column - 1 };
    });
    merges.set(name, ranges);
  }
  return merges;
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Gives a merged cell's value to each row and column that it covers. `all` has the lines above the header too. */
export function unmerged(sheet: Sheet, all: readonly Line[], merges: readonly Merge[]): Sheet {
  if (merges.length === 0) return sheet;
  // A remark that is merged across the table stays a line of one cell.
  const rows = new Map(
    all.flatMap(({ at, cells }) => (filledCount(cells) > 1 ? [[at, cells] as const] : [])),
  );
  const written = new Map(all.map(({ at, cells }) => [at, cells]));
  const { header, lines } = withSubheadings(sheet, written, merges);
  const lastRow = Number(all.at(-1)!.at);
  const width = header.cells.length;
  let filled = 0;
  for (const { top, bottom, left, right } of merges) {
    if (top <= Number(header.at) || (top === bottom && !rows.has(top))) continue;
    const value = written.get(top)?.[left] ?? '';
    for (let row = top; row <= Math.min(bottom, lastRow); row++) {
      filled += Math.max(1, Math.min(right + 1, width) - left);
      if (filled > LIMITS.values)
        throw fatal({ origin: sheet.origin, at: top }, tooMany(LIMITS.values, 'merged cell'));
      written.get(row)?.fill(value, left, right + 1);
    }
  }
  return { ...sheet, header, lines };
}

/** A header of two rows has groups in the upper one. A heading takes its group's name only if it needs it. */
function withSubheadings(
  { header, lines }: Sheet,
  written: ReadonlyMap<Line['at'], Cell[]>,
  merges: readonly Merge[],
): Pick<Sheet, 'header' | 'lines'> {
  const groupsIn = (row: number): Merge[] =>
    merges.filter(({ top, bottom, left, right }) => top === row && bottom === row && right > left);
  const groups = groupsIn(Number(header.at));
  const [next] = lines;
  const isUpper =
    next?.at === Number(header.at) + 1 &&
    groups.length > 0 &&
    groups.every(({ left, right }) =>
      next.cells.slice(left, right + 1).every((cell) => cell !== '' && !looksLikeScore(cell)),
    ) &&
    !next.cells.some(looksLikeScore);
  const lower = isUpper ? next : header;
  const upperRow = Number(lower.at) - 1;
  const cells = lower.cells.map((cell, column) => {
    const above = merges.find(
      ({ top, bottom, left, right }) =>
        top <= upperRow && bottom >= upperRow && left <= column && column <= right,
    );
    const name = above ? (written.get(above.top)?.[above.left] ?? '') : '';
    if (cell === '' && isUpper) return header.cells[column] ?? '';
    if (cell === '') return above && above.bottom > upperRow && above.left === column ? name : '';
    return lower.cells.indexOf(cell) === lower.cells.lastIndexOf(cell) ? cell : `${name} ${cell}`.trim();
  });
  return { header: { at: lower.at, cells }, lines: isUpper ? lines.slice(1) : lines };
}
