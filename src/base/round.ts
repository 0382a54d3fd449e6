/** Rounds to nine decimals, so that floating-point error never decides which side of a threshold a value is on. */
export function stripFloatError(value: number): number {
  return Math.round(value * 1e9) / 1e9;
}

/** Rounds half up, as a person would round the printed decimal: 84.95 becomes 85.0. */
export function roundHalfUp(value: number, decimals: number): number {
  const billionths = Math.round(value * 1e9);
  const step = 10 ** (9 - decimals);
  return Math.floor((billionths + step / 2) / step) / 10 ** decimals;
}
