/** Evidence is stored out of 100. These give it back in the terms of its source. */
import type { Source } from './schema/source.ts';

/** The source's scale, unless it is one of shares or percentages, which read the same out of 100. */
export function ownScale({ scale }: Pick<Source, 'scale'>): Source['scale'] {
  return scale?.[0] === 0 && [1, 100].includes(scale[1]) ? undefined : scale;
}

/** An import keeps a share of the scale to nine decimals, so eight digits of the scale's length are exact. */
export function sourceNumber(outOf100: number, source: Pick<Source, 'scale'>): number {
  const [worst, best] = ownScale(source) ?? [0, 100];
  const decimals = 8 - Math.ceil(Math.log10(Math.abs(best - worst)));
  const number = worst + (outOf100 / 100) * (best - worst);
  // Adding 0 turns −0 into 0.
  return Number(number.toFixed(Math.min(100, Math.max(0, decimals)))) + 0;
}
