/** CI sets this. Without it, the tests take the short cuts that docs/contributing.md lists. */
export const IS_FULL = Boolean(process.env.LEDGERBOARD_TEST_FULL);

/** A full run takes every index, and another every nth from the first on. */
export const isSampled = (index, nth) => IS_FULL || index % nth === 0;

export const sampled = (items, nth) => items.filter((_, index) => isSampled(index, nth));
