import { rowsDrawn } from './draws.ts';

interface Totalling {
  column: readonly number[];
  totals: Float64Array;
}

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
    for (let first = 0; first < varying.length; first += ABREAST) {
      const [a, b = a, c = a, d = a] = varying.slice(first) as [Totalling, ...Totalling[]];
      const table = new Float64Array(rows * ABREAST);
      for (const [place, { column }] of [a, b, c, d].entries())
        for (let row = 0; row < rows; row++) table[row * ABREAST + place] = column[row]!;
      addUp(table, picks, done, a.totals, b.totals, c.totals, d.totals);
    }
    done += picks.length / rows;
  }
  return statistic(all.map(({ totals }) => totals));
}

/** Scoring spends more time in this loop than anywhere else. */
function addUp(
  table: Float64Array,
  picks: Int32Array,
  firstDraw: number,
  a: Float64Array,
  b: Float64Array,
  c: Float64Array,
  d: Float64Array,
): void {
  const rows = table.length >> 2;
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
    a[draw] = sumA;
    b[draw] = sumB;
    c[draw] = sumC;
    d[draw] = sumD;
  }
}
