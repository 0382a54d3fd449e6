import type { Problem } from '../../base/problem.ts';
import { EDITIONS } from '../dataset/edition-ids.ts';
import type { Ledger } from './chain.ts';

/** A chain that was written again is whole too. Only a digest that someone kept shows that it is another. */
export function sinceProblems({ editions }: Ledger, since: string | undefined): Problem[] {
  if (since === undefined || editions.some(({ sha256 }) => sha256 === since)) return [];
  const message = `No edition has the SHA-256 ${since}. If one had, it or an earlier one has been dropped or rewritten since.`;
  return [{ path: `${EDITIONS}/`, line: 1, message }];
}
