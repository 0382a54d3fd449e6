import { rowsDrawn } from './draws.ts';

interface Totalling {
  column: readonly number[];
  totals: Float64Array;
}

/** So many columns are added up in one pass over the draws, which is about twice as quick as one by one. */
const ABREAST = 4;

/**
 * The bootstrap of the totals of some columns of equal length: for each column, its total in every draw.
 * A draw takes as many rows as there are, with replacement, and adds them in the order drawn.
 */
export function bootstrapTotals(
  columns: readonly (readonly number[])[],
  draws: number,
  seed: number,
): Float64Array[] {
  const all = columns.map((column): Totalling => ({ column, totals: new Float64Array(draws) }));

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
      addUp([a, b, c, d], picks, done);
    }
    done += picks.length / rows;
  }
  return all.map(({ totals }) => totals);
}

function addUp(four: Totalling[], picks: Int32Array, firstDraw: number): void {
  const rows = four[0]!.column.length;
  const table = new Float64Array(rows * ABREAST);
  four.forEach(({ column }, place) => column.forEach((value, row) => (table[row * ABREAST + place] = value)));
  const [a, b, c, d] = four.map(({ totals }) => totals);

  for (let pick = 0, draw = firstDraw; pick < picks.length; draw++) {
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    for (const end = pick + rows; pick < end; pick++) {
      const at = picks[pick]! << 2;
      sumA += table[at]!;
      sumB += table[at | 1]!;
      sumC += table[at | 2]!;
      sumD += table[at | 3]!;
    }
    a![draw] = sumA;
    b![draw] = sumB;
    c![draw] = sumC;
    d![draw] = sumD;
  }
}
