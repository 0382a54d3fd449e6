/** Reads back the sheets that the lab hands out, after they were edited in a spreadsheet. */
import { DatasetError, type Place } from '../../../base/problem.ts';
import { listed } from '../../../base/wording.ts';
import { Findings, placeOf } from '../../../services/files/findings.ts';
import { openFile } from '../../../services/files/open.ts';
import { folded } from '../../../services/tables/headings.ts';
import { numbersIn } from '../../../services/tables/numbers.ts';
import { sheetOf } from '../../../services/tables/read.ts';
import type { Cell } from '../../../services/tables/sheet.ts';
import { Reading } from '../importers/reading.ts';

export interface TableRow extends Place {
  cell: (heading: string) => Cell;
}

/** The first two of `headings` identify a row. Other columns may come and go, in any order. */
export async function readTable(
  path: string,
  headings: readonly string[],
  encoding?: string,
): Promise<TableRow[]> {
  const [first = '', second = ''] = headings;
  const column = [{ role: 'tool', heading: first } as const, { role: 'task', heading: second } as const];
  const reading = new Reading({ root: '', job: '', encoding, column }, new Findings(), () => undefined);
  const { origin, header, lines } = await sheetOf(openFile(path), reading);

  const found = header.cells.map(folded);
  const unclear = headings.filter((heading) => found.filter((name) => name === folded(heading)).length !== 1);
  if (unclear.length > 0) {
    const message = `The header must have exactly one column for ${listed(unclear)}. Restore the headings of the sheet that was handed out.`;
    throw new DatasetError([{ ...placeOf({ origin, at: header.at }), message }]);
  }
  // Every cell after the stray comma would be read under the wrong heading.
  const message =
    'This row has more cells than the header. Put quotes around a cell that holds a comma, such as "12,5".';
  const overlong = lines.filter(({ cells }) => cells.length > header.cells.length);
  if (overlong.length > 0)
    throw new DatasetError(overlong.map(({ at }) => ({ ...placeOf({ origin, at }), message })));
  return lines
    .filter(({ cells }) => cells.map(folded).join() !== found.join())
    .map(({ at, cells }) => ({
      ...placeOf({ origin, at }),
      cell: (heading) => cells[found.indexOf(folded(heading))] ?? '',
    }));
}

/** Every number that a cell can mean: two for "1,234", and none for text. Full-width digits count. */
export function numbersOf(cell: Cell): number[] {
  return typeof cell === 'number' ? [cell] : numbersIn(cell.normalize('NFKC'), undefined);
}
