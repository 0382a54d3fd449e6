/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

const STEP = 0x6d2b79f5;

/**
 * The Mulberry32 generator. It uses only 32-bit integer steps, so any language can repeat its stream. Its state is a
 * counter, so it can start after `skipped` outputs without making them.
 */
export function mulberry32(seed: number, skipped = 0): Random {
  let state = (seed + Math.imul(skipped, STEP)) | 0;
  return () => {
    state = (state + STEP) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
