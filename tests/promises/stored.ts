import { REPOSITORY } from '../support/cli.ts';
import { copyOf } from '../support/ledger.ts';

export const FIXTURES = `${REPOSITORY}tests/fixtures`;

/** A copy of a dataset that earlier code stored. */
export const stored = (name) => copyOf({ root: `${FIXTURES}/${name}` });
