/** LEDGERBOARD_TEST_FULL ends the short cuts that docs/contributing.md lists. */
const { LEDGERBOARD_TEST_FULL: setting = '' } = process.env;

export const IS_FULL = !['', '0'].includes(setting);

/** At how many of each command's writes a full run fills the disk. */
export const FULL_DISKS = IS_FULL ? Number(setting) || 1 : 0;

/** Cases that take long. */
export const inFullRun = (...cases) => (IS_FULL ? cases : []);
