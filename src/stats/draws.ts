import { mulberry32 } from './random.ts';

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
