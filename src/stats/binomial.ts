/** The chance of `successes` or more in `trials`: the p-value of an exact one-sided binomial test. */
export function binomialTail(successes: number, trials: number, chance: number): number {
  // In logarithms, since the terms of a few thousand trials underflow.
  let logTerm = trials * Math.log(1 - chance);
  let tail = 0;
  for (let count = 0; count <= trials; count++) {
    if (count >= successes) tail += Math.exp(logTerm);
    logTerm += Math.log(((trials - count) / (count + 1)) * (chance / (1 - chance)));
  }
  return Math.min(1, tail);
}
