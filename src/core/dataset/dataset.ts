import type { Engines } from '../method.ts';
import type { Parts } from './parts.ts';
import type { Entry } from './read/entry.ts';
import type { Config } from './schema/config.ts';

/** A dataset that has passed every rule, and the engines that it was read with. */
export interface Dataset extends Parts {
  config: Entry<Config>;
  engines: Engines;
}
