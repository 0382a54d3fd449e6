/** The library that reads workbooks fills in every cell up to the farthest one, so they are measured first. */
import { SaxesParser } from 'saxes';
import { LIMITS, tooDeep } from '../../base/limits.ts';
import { counted } from '../../base/wording.ts';
import { fatal } from '../files/findings.ts';
import { IMPORT_LIMITS } from '../files/limits.ts';
import type { OpenFile } from '../files/open.ts';
import { membersOf } from '../files/zip.ts';

/** Of all sheets together. LibreOffice writes the last row of each one that is formatted to its end. */
const MOST_ROWS = 10_000_000;

/** Of an address such as "B7". Both count from 1. */
export function positionOf(address: string): { row: number; column: number } {
  const [letters = '', digits = ''] = address.split(/(?=\d)(.*)/);
  const column = [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
  return { row: Number(digits) || 0, column };
}

export async function refuseOversized(file: OpenFile): Promise<void> {
  const refuse = (message: string): never => {
    throw fatal({ origin: file.origin, at: 1 }, message);
  };
  let [cellsBefore, rowsBefore] = [0, 0];
  for (const { name, read } of await membersOf(file)) {
    const bytes = await read();
    if (!/\.xml(\.rels)?$/.test(name)) continue;
    let [depth, row, address, rows, columns] = [0, 0, '', 0, 0];
    const parser = new SaxesParser({ position: false, xmlns: false });
    parser.on('error', ({ message }) =>
      refuse(`${name} in this workbook is damaged: ${message} Save it again.`),
    );
    parser.on('closetag', () => depth--);
    parser.on('opentag', ({ name: tag, attributes }) => {
      if (++depth > IMPORT_LIMITS.nesting) refuse(tooDeep(IMPORT_LIMITS.nesting));
      const kind = tag.slice(tag.indexOf(':') + 1);
      if (kind === 'row') row = Number(attributes.r) || row + 1;
      if (kind === 'c') address = attributes.r ?? '';
      // Only a cell with a value counts. Formatting often reaches to a sheet's very end.
      if (kind === 'v' || kind === 'is') {
        const cell = positionOf(address);
        [rows, columns] = [Math.max(rows, row, cell.row), Math.max(columns, cell.column)];
      }
      if (rowsBefore + Math.max(row, rows) > MOST_ROWS || cellsBefore + rows * columns > LIMITS.values)
        refuse(
          `Up to ${address || `row ${row}`} in ${name}, this workbook spans more than ${counted(LIMITS.values, 'cell')} or ${counted(MOST_ROWS, 'row')}. Delete stray cells far from the table, or save the table as CSV.`,
        );
    });
    parser.write(new TextDecoder().decode(bytes)).close();
    cellsBefore += rows * columns;
    rowsBefore += Math.max(row, rows);
  }
}
