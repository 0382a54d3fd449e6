/** Numbers as people write them. */
import type { Cell } from './sheet.ts';

export type DecimalMark = 'point' | 'comma';

const MISSING = /^(|n\/?a|n\.a\.?|#n\/a|<na>|nan|null|none|nil|missing|skip|skipped|tbd|\?|[-–—]+)$/i;
const PLAIN = /^-?(0|[1-9]\d*)$|^-?0\.\d+$/;

const SPELLINGS = {
  point: /^[+-]?(\d+|[1-9]\d{0,2}([,'’ ]\d{3})+|(?=\.\d))(\.\d*)?(e[+-]?\d+)?$/i,
  comma: /^[+-]?(\d+|[1-9]\d{0,2}([.'’ ]\d{3})+|(?=,\d))(,\d*)?(e[+-]?\d+)?$/i,
};

export function isMissing(cell: Cell): boolean {
  return typeof cell === 'string' && MISSING.test(cell);
}

/** What a spelling means under each decimal mark. "0,5" has one reading, and "1,234" two. */
function readingsOfNumber(spelling: string): Partial<Record<DecimalMark, number>> {
  const text = spelling.replace('−', '-').replace(/\s/g, ' ');
  return {
    ...(SPELLINGS.point.test(text) && { point: Number(text.replace(/[,'’ ]/g, '')) }),
    ...(SPELLINGS.comma.test(text) && { comma: Number(text.replace(/[.'’ ]/g, '').replace(',', '.')) }),
  };
}

/** The number, or both readings if `mark` is needed and unknown. Empty if it is no number. */
export function numbersIn(spelling: string, mark: DecimalMark | undefined): number[] {
  if (PLAIN.test(spelling)) return [Number(spelling)].filter(Number.isFinite);
  const readings = readingsOfNumber(spelling);
  const meant = mark && readings[mark];
  return (meant === undefined ? [...new Set(Object.values(readings))] : [meant]).filter(Number.isFinite);
}

/** The marks that these cells show to be in use, by having no other reading. */
export function marksIn(cells: Iterable<Cell>): Set<DecimalMark> {
  const marks = new Set<DecimalMark>();
  for (const cell of new Set(cells)) {
    if (typeof cell === 'number' || !/[.,]/.test(cell)) continue;
    const [only, other] = Object.keys(readingsOfNumber(cell.replace(/[%$]/g, '').trim()));
    if (only && !other) marks.add(only as DecimalMark);
  }
  return marks;
}
