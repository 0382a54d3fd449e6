import { mulberry32 } from './random.ts';
import { quantile } from './average.ts';
import jStat from 'jstat';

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

/** The most picks that are held at once: 64 MiB. */
const MOST_PICKS = 2 ** 24;

let last: { key: string; batches: Int32Array[] } | undefined;

/**
 * The rows that a bootstrap picks, draw after draw, in batches of whole draws: row ⌊random × rows⌋ each time.
 * They follow from the arguments alone, so the last answer is kept for the next caller who asks the same.
 */
export function rowsDrawn(rows: number, draws: number, seed: number): Iterable<Int32Array> {
  if (rows * draws > MOST_PICKS) return batches(rows, draws, seed);
  const key = `${rows} ${draws} ${seed}`;
  if (last?.key !== key) last = { key, batches: [...batches(rows, draws, seed)] };
  return last.batches;
}

function* batches(rows: number, draws: number, seed: number): Generator<Int32Array> {
  const random = mulberry32(seed);
  const perBatch = Math.ceil(MOST_PICKS / rows);
  for (let done = 0; done < draws; done += perBatch) {
    const picks = new Int32Array(Math.min(perBatch, draws - done) * rows);
    for (let pick = 0; pick < picks.length; pick++) picks[pick] = Math.floor(random() * rows);
    yield picks;
  }
}

const SAMPLE = 128;

/**
 * The quantiles at `p` and 1 − `p`, for a small `p`, exactly as if all values were sorted. The first few values show
 * where the tails begin, and only the tails are sorted. If that guess cuts one short, all are.
 */
export function tails(values: Float64Array, p: number): [low: number, high: number] {
  const sample = values.slice(0, SAMPLE).sort();
  const [floor, ceiling] = [quantile(sample, 2.5 * p), quantile(sample, 1 - 2.5 * p)];
  const arranged = new Float64Array(values.length);
  let [lows, highs] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    const value = values[at]!;
    if (value <= floor) arranged[lows++] = value;
    else if (value >= ceiling) arranged[values.length - ++highs] = value;
  }
  const areWhole = Math.min(lows, highs) > values.length * p + 2;
  if (areWhole) for (const tail of [arranged.subarray(0, lows), arranged.subarray(-highs)]) tail.sort();
  const sorted = areWhole ? arranged : values.toSorted();
  return [quantile(sorted, p), quantile(sorted, 1 - p)];
}

/**
 * How much a percentile bootstrap of n items must be stretched at the quantile p: it divides by n where
 * n − 1 is unbiased, and acts as if the variance were known, where Student's t allows that it is not.
 */
export function smallSampleStretch(n: number, p: number): number {
  if (n < 2) return 1;
  return (Math.sqrt(n / (n - 1)) * jStat.studentt.inv(p, n - 1)) / jStat.normal.inv(p, 0, 1);
}
