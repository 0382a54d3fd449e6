import { rowsDrawn } from './draws.ts';

interface Totalling {
  column: readonly number[];
  totals: Float64Array;
}

type Some = [Totalling, ...Totalling[]];

/** So many columns are added up in one pass over the draws, which is about twice as quick as one by one. */
const ABREAST = 4;

/** Room for totals, used again and again: thousands of fresh arrays would keep the garbage collector busy. */
const room: Float64Array[] = [];

/**
 * The bootstrap of a statistic that depends only on the totals of some columns of equal length. A draw takes as many
 * rows as there are, with replacement, and adds them in the order drawn. `statistic` is given each column's total
 * in every draw. It may write over those, and must not keep them.
 */
export function bootstrap<Result>(
  columns: readonly (readonly number[])[],
  statistic: (totals: Float64Array[]) => Result,
  draws: number,
  seed: number,
): Result {
  const all = columns.map((column, index): Totalling => {
    if (room[index]?.length !== draws) room[index] = new Float64Array(draws);
    return { column, totals: room[index] };
  });

  // A column of equal values has the same total in every draw, and most columns of counts are such.
  const varying: Totalling[] = [];
  for (const { column, totals } of all) {
    if (column.some((value) => value !== column[0])) varying.push({ column, totals });
    else totals.fill(column.reduce((total, value) => total + value, 0));
  }

  const rows = varying[0]?.column.length ?? 0;
  let done = 0;
  for (const picks of rows === 0 ? [] : rowsDrawn(rows, draws, seed)) {
    for (let first = 0; first < varying.length; first += ABREAST)
      addUp(varying.slice(first) as Some, picks, done);
    done += picks.length / rows;
  }
  return statistic(all.map(({ totals }) => totals));
}

/** The first four columns. Scoring spends most time here, and more still if this is short enough for V8 to inline. */
function addUp([a, b = a, c = a, d = a]: Some, picks: Int32Array, firstDraw: number): void {
  const rows = a.column.length | 0;
  const table = new Float64Array(rows * ABREAST);
  for (const [place, { column }] of [a, b, c, d].entries())
    for (let row = 0; row < rows; row++) table[row * ABREAST + place] = column[row]!;
  const [totalsA, totalsB, totalsC, totalsD] = [a.totals, b.totals, c.totals, d.totals];
  const count = picks.length | 0;
  for (let pick = 0, draw = firstDraw; pick < count; draw++) {
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    for (const end = (pick + rows) | 0; pick < end; pick++) {
      const at = picks[pick]! << 2;
      sumA += table[at]!;
      sumB += table[at | 1]!;
      sumC += table[at | 2]!;
      sumD += table[at | 3]!;
    }
    totalsA[draw] = sumA;
    totalsB[draw] = sumB;
    totalsC[draw] = sumC;
    totalsD[draw] = sumD;
  }
}
