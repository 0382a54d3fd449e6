/** At how many of a command's writes the disk fills. At 0, all of these tests try only a seeded sample. */
export const SWEEP = Number(process.env.LEDGERBOARD_TEST_SWEEP ?? 0);

/** Cases that take long. */
export const inSweep = (...cases) => (SWEEP ? cases : []);
