/** Reads and validates the file that a rater sends back. */
import { suggestion } from '../../../base/nearest.ts';
import { shown, type Problem } from '../../../base/problem.ts';
import { listed } from '../../../base/wording.ts';
import type { ToolEntry } from '../../../core/dataset/parts.ts';
import { folded } from '../../../services/tables/headings.ts';
import { CALIBRATION } from './calibration.ts';
import { declarationFault } from './declaration.ts';
import { CHANGED, DECLARATION, isRationale, needsRationale } from './pack-format.ts';
import type { Rater } from './roster.ts';
import type { RoundKey, Returned, RaterScore } from './round.ts';
import { numbersOf, type TableRow } from './table.ts';

export interface Gates {
  key: RoundKey;
  rater: Rater;
  /** The tools of the category, and any other in the round. */
  tools: readonly ToolEntry[];
}

/** As the page writes it. A time that a spreadsheet has reformatted may have lost its zone, and is not used. */
const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

export const itemOf = (row: TableRow): string => folded(row.cell('item'));

export function readReturned(
  rows: readonly TableRow[],
  { key, rater, tools }: Gates,
  problems: Problem[],
): Returned {
  const report = ({ path, line }: TableRow, message: string): void =>
    void problems.push({ path, line, message });
  const stranger = rows.find((row) => folded(row.cell('rater')) !== folded(rater.id) && isFilled(row));
  if (stranger)
    report(
      stranger,
      `The rater is ${shown(stranger.cell('rater'))}, but this pack was made for ${rater.id}. Each rater fills in their own pack, and leaves this column as it is.`,
    );

  const scores = readScores(
    rows.filter((row) => itemOf(row) !== DECLARATION.item),
    key,
    report,
  );
  const isItem = new Set(key.items.map(({ id }) => id));
  const rated = scores.filter(({ item }) => isItem.has(item));
  if (rater.llm_judge) return { pack: key.pack, declaration: null, scores: rated };

  const declaring = rows.filter((row) => itemOf(row) === DECLARATION.item);
  const declaration = declaring
    .flatMap((row) => [row.cell('score'), rationaleOf(row)])
    .filter((cell) => cell !== '')
    .join(' ');
  const fault = declarationFault(declaration, rater, tools);
  if (fault) report(declaring[0] ?? rows[0]!, fault);

  const { examples, needed, tolerance } = CALIBRATION;
  const near = key.calibration.filter(({ id, reference }) =>
    scores.some(({ item, score }) => item === id && Math.abs(score - reference) <= tolerance),
  );
  const unscored = key.calibration
    .filter(({ id }) => !scores.some(({ item }) => item === id))
    .map(({ id }) => id);
  if (near.length < needed) {
    report(
      rows.find((row) => key.calibration.some(({ id }) => id === itemOf(row))) ?? rows[0]!,
      unscored.length > 0
        ? `Calibration lacks a valid score for ${listed(unscored)}. Have ${rater.id} score all ${examples} examples.`
        : `${rater.id} is within ±${tolerance} of the reference on ${near.length} of the ${examples} calibration examples, and needs ${needed}. Leave this file out, go through the anchors with them, and give them a new pack with --again.`,
    );
  }
  return { pack: key.pack, declaration, scores: rated };
}

function readScores(
  rows: readonly TableRow[],
  key: RoundKey,
  report: (row: TableRow, message: string) => void,
): RaterScore[] {
  const asked = new Map([
    ...key.items.map(({ id, criteria }) => [id, criteria] as const),
    ...key.calibration.map(({ id, criterion }) => [id, [criterion]] as [string, string[]]),
  ]);
  const lines = new Map<string, number>();
  return rows.filter(isFilled).flatMap((row) => {
    const refuse = (message: string): [] => (report(row, message), []);
    const item = itemOf(row);
    const criteria = asked.get(item);
    if (!criteria)
      return refuse(
        `The item ${shown(row.cell('item'))} is not in the pack ${key.pack}. Restore its id, and keep each pack in a file of its own.`,
      );
    const typed = String(row.cell('criterion'));
    const criterion =
      criteria.find((name) => name === typed) ?? criteria.find((name) => folded(name) === folded(typed));
    if (!criterion) return refuse(`${item} is not rated on ${shown(typed)}. ${suggestion(typed, criteria)}`);
    const first = lines.get(`${item} ${criterion}`);
    if (first) return refuse(`${item} has a score for ${criterion} on line ${first} too. Keep one.`);
    lines.set(`${item} ${criterion}`, row.line);

    const cell = row.cell('score');
    // "7.000" could be thousands, but not on this scale.
    const score = numbersOf(cell).find((n) => Number.isInteger(n) && n >= 1 && n <= 10);
    if (score === undefined)
      return refuse(
        `The score is ${cell === '' ? 'empty' : shown(cell)}, but must be a whole number from 1 to 10. To skip an output, leave its score and rationale empty.`,
      );
    const rationale = rationaleOf(row);
    if (needsRationale(score) && !isRationale(rationale) && !key.calibration.some(({ id }) => id === item))
      report(
        row,
        `The score ${score} needs a written rationale, as do all of 1, 2, 9 and 10. Ask the rater for one.`,
      );
    const changed = String(row.cell(CHANGED));
    return { item, criterion, score, rationale, ...(INSTANT.test(changed) && { changed }) };
  });
}

export function isFilled(row: TableRow): boolean {
  return row.cell('score') !== '' || row.cell('rationale') !== '';
}

/** Without the apostrophe that keeps a spreadsheet from running it. */
function rationaleOf(row: TableRow): string {
  return String(row.cell('rationale')).replace(/^'(?=[=+@-])/, '');
}
