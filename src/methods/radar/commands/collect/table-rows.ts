/** From a review site's export to signals. Only dates, ratings and addresses are read. */
import { inTheFuture, type Day } from '../../../../base/day.ts';
import { sha256 } from '../../../../base/digest.ts';
import { own } from '../../../../base/collections.ts';
import { shown } from '../../../../base/problem.ts';
import { counted } from '../../../../base/wording.ts';
import { address } from '../../../../core/dataset/schema/fields.ts';
import type { FileReading } from '../../../../services/files/reading.ts';
import { CellReader } from '../../../../services/tables/cell-reader.ts';
import { folded, isSummary } from '../../../../services/tables/headings.ts';
import { isMissing } from '../../../../services/tables/numbers.ts';
import type { ReviewNames } from '../../../../services/tables/reviews/names.ts';
import { ratingUnit } from '../../../../services/tables/reviews/columns.ts';
import { filledCount, type Sheet } from '../../../../services/tables/sheet.ts';
import type { RadarMethodology } from '../../evidence/methodology.ts';
import type { Signal } from '../../evidence/signal.ts';
import type { SignalSource } from '../../evidence/source.ts';
import { signalColumns } from './table-columns.ts';

export interface ReviewExport {
  source: SignalSource;
  axes: RadarMethodology['axes'];
  names: ReviewNames;
  today: Day;
}

export function signalsIn(
  sheet: Sheet,
  { source, axes, names, today }: ReviewExport,
  reading: FileReading,
): (Signal & { tool: string })[] {
  const { origin, header } = sheet;
  const { options, findings } = reading;
  const voted = axes.filter(({ id }) => own(source.weights, id));
  const columns = signalColumns(sheet, voted, reading);
  const numeric = columns.ratings.map(({ column }) => column);
  const reader = new CellReader(sheet, numeric, columns.date, reading);
  const [low, high] = [Math.min(...source.scale), Math.max(...source.scale)];
  const unit = ratingUnit(high);
  const alike = new Map<string, number>();
  const given = new Map<string, number>();

  return sheet.lines.flatMap(({ at, cells }) => {
    const where = { origin, at };
    const words = (column = -1): string => (isMissing(cells[column] ?? '') ? '' : String(cells[column]));
    const refuse = (kind: string, message: string): undefined => findings.refuse(where, kind, message);
    const isAside = filledCount(cells) === 1 || cells.every((cell, column) => cell === header.cells[column]);
    if (isAside || (isSummary(cells[0] ?? '') && words(columns.date) === ''))
      return findings.leaveOut(where, 'a row that is no rating') ?? [];
    if (filledCount(cells.slice(header.cells.length)) > 0) {
      const widths = `This row has ${counted(cells.length, 'cell')}, and the header ${header.cells.length}.`;
      return refuse('width', `${widths} Quote any cell that holds the separator.`) ?? [];
    }
    const named = words(columns.axis);
    const ofRow = voted.find(({ id, name }) => [id, name].map(folded).includes(folded(named)))?.id;
    if (named !== '' && ofRow === undefined)
      refuse(
        'axis',
        `${source.name} votes on no axis ${shown(named)}. Use ${voted.map(({ id }) => id).join(', ')}.`,
      );
    const ratings = columns.ratings.flatMap(({ axis = ofRow, column }) => {
      const value = reader.amount(cells[column] ?? '', unit, header.cells[column]!, where) ?? undefined;
      if (value !== undefined && (value < low || value > high))
        refuse(
          'scale',
          `The rating ${value} is outside ${low}..${high}, the scale of ${source.name}. Correct it.`,
        );
      return value === undefined ? [] : [{ value, axis }];
    });
    if (ratings.length === 0) return findings.leaveOut(where, 'a row with no rating') ?? [];

    const tool = names.tool(options.tool ?? words(columns.tool), (message) => refuse('tool', message));
    const date =
      words(columns.date) === ''
        ? refuse('date', 'This rating has no date. Add it.')
        : reader.date(cells[columns.date]!, where);
    if (date !== undefined && date > today) refuse('date', inTheFuture(date, today));
    if (!tool || !date) return [];

    // A review without an id is identified by its day, its ratings and its position among equal ones, which a
    // later export repeats.
    const likeness = JSON.stringify([tool, date, ratings]);
    alike.set(likeness, (alike.get(likeness) ?? 0) + 1);
    const known = reader.id(cells[columns.id ?? -1] ?? '', where) || [ratings, alike.get(likeness)];
    const id = sha256(JSON.stringify([date, known])).slice(0, 16);
    for (const { axis, value } of ratings) {
      const key = JSON.stringify([tool, id, axis]);
      if ((given.get(key) ?? value) !== value)
        refuse(
          'id',
          `An earlier row of this day has the id ${shown(known)} and another rating. Remove one, or pass --column id= if that column is no review's id.`,
        );
      given.set(key, value);
    }
    const url = address.safeParse(words(columns.url)).data;
    return ratings.map((rating) => ({ tool, id, date, ...rating, url }));
  });
}
