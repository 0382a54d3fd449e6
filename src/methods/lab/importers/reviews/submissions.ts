/** From the lines of a table to reviews as they were sent in, personal details and all. */
import { inTheFuture, type Day } from '../../../../base/day.ts';
import { shown } from '../../../../base/problem.ts';
import { roundHalfUp } from '../../../../base/round.ts';
import { counted } from '../../../../base/wording.ts';
import { fatal } from '../../../../services/files/findings.ts';
import type { Where } from '../../../../services/files/origin.ts';
import { CellReader } from '../../../../services/tables/cell-reader.ts';
import { isSummary } from '../../../../services/tables/headings.ts';
import { isMissing } from '../../../../services/tables/numbers.ts';
import { ratingUnit, type ReviewColumns } from '../../../../services/tables/reviews/columns.ts';
import type { ReviewRole } from '../../../../services/tables/reviews/headings.ts';
import type { ReviewNames } from '../../../../services/tables/reviews/names.ts';
import { shareOf, type Scale } from '../../../../services/tables/scale.ts';
import { filledCount, type Cell, type Sheet } from '../../../../services/tables/sheet.ts';
import type { Reading } from '../reading.ts';

export interface Submission extends Where {
  tool: string;
  date: Day;
  score: number;
  use_case: string | null;
  verified: boolean;
  is_affiliated: boolean;
  /** These three are never written. Each is empty if the table lacks it. */
  reviewer: string;
  text: string;
  sourceId: string;
}

const OUR_SCALE: Scale = [1, 10];
const YES = /^(true|yes|y|1|x|verified|✓|✔️?|✅)$/i;
const NO = /^(false|no|n|0|unverified|✗|✘|❌)$/i;

export function submissionsIn(
  sheet: Sheet,
  columns: ReviewColumns,
  names: ReviewNames,
  reading: Reading,
  today: Day,
): Submission[] {
  const { origin, header } = sheet;
  const { options, findings } = reading;
  const reader = new CellReader(sheet, [columns.score!], columns.date, reading);
  const scale = options.scale ?? OUR_SCALE;
  const unit = ratingUnit(Math.max(...scale));

  const submissions = sheet.lines.flatMap(({ at, cells }): Submission[] => {
    const where = { origin, at };
    const cell = (role: ReviewRole): Cell => cells[columns[role] ?? -1] ?? '';
    const words = (role: ReviewRole): string => (isMissing(cell(role)) ? '' : String(cell(role)));
    const refuse = (kind: string, message: string): undefined => findings.refuse(where, kind, message);
    const yesOrNo = (role: ReviewRole): boolean | undefined =>
      YES.test(words(role)) ||
      (words(role) === '' || NO.test(words(role))
        ? false
        : refuse(role, `${shown(header.cells[columns[role]!])} is ${shown(cell(role))}. Write yes or no.`));

    const isAside =
      filledCount(cells) === 1 || cells.every((found, column) => found === header.cells[column]);
    if (isAside || (isSummary(cells[0] ?? '') && words('date') === ''))
      return findings.leaveOut(where, 'a row that is no review') ?? [];
    if (filledCount(cells.slice(header.cells.length)) > 0)
      return (
        refuse(
          'width',
          `This row has ${counted(cells.length, 'cell')}, and the header ${header.cells.length}. Quote any cell that holds the separator.`,
        ) ?? []
      );
    const given = reader.amount(cell('score'), unit, header.cells[columns.score!]!, where);
    if (given === null) return findings.leaveOut(where, 'a review with no score') ?? [];

    const share =
      given === undefined
        ? undefined
        : (shareOf(given, scale) ??
          refuse(
            'scale',
            `The score ${given} is outside ${scale.join('..')}. Correct it, or give the scale with --scale LOW..HIGH.`,
          ));
    const tool = names.tool(options.tool ?? words('tool'), (message) => refuse('tool', message));
    const date =
      words('date') === ''
        ? refuse('date', 'This review has no date. Add it.')
        : reader.date(cell('date'), where);
    if (date !== undefined && date > today) refuse('date', inTheFuture(date, today));
    const [verified, is_affiliated] = [yesOrNo('verified'), yesOrNo('affiliated')];
    if (share === undefined || !tool || !date || verified === undefined || is_affiliated === undefined)
      return [];

    // What people write here may say who they are, so only the id of a job is kept.
    const use_case = names.job(words('use_case')) ?? null;
    if (use_case === null && words('use_case') !== '')
      findings.leaveOut(where, 'a use case that names no job');
    const score = roundHalfUp(1 + 9 * share, 4);
    return [
      {
        ...where,
        tool,
        date,
        score,
        use_case,
        verified,
        is_affiliated,
        reviewer: words('reviewer'),
        text: words('text'),
        sourceId: reader.id(cell('id'), where) ?? '',
      },
    ];
  });
  if (!options.scale && submissions.length > 0 && submissions.every(({ score }) => score <= 5))
    throw fatal(
      { origin, at: header.at },
      'No score is above 5, so these may be stars. Say which with --scale 1..5 or --scale 1..10.',
    );
  return submissions;
}
