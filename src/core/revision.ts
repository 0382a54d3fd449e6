/** A method's arithmetic has a revision, which rises whenever the same evidence would give another record. */
import { own } from '../base/collections.ts';
import type { AnyRecord } from './ledger/records/record.ts';

export interface Revision {
  /** From 1, without gaps. */
  number: number;
  /** The first version of the package that has it. */
  since: string;
  /** What changed, in sentences. Editions give it as the reason for what the revision moved. */
  change: string;
  /**
   * The fields of records that it can alter, by name, at any depth, with all that they hold. A record of the
   * revision before that differs in any other field was not moved by this one, and `verify` calls it forged.
   */
  moves: readonly string[];
  /** More such fields, for a change that only bears on some records. It is given the record as it is now. */
  movesIn?: (record: AnyRecord) => readonly string[];
}

/** By the id of the method. */
export type RevisionNumbers = Readonly<Record<string, number>>;

export function firstRevision(since: string): Revision {
  return { number: 1, since, change: 'The first rules.', moves: [] };
}

export function fieldsMoved(revisions: readonly Revision[], record: AnyRecord): Set<string> {
  return new Set(revisions.flatMap(({ moves, movesIn }) => [...moves, ...(movesIn?.(record) ?? [])]));
}

/** An edition that does not name a method has its first revision. */
export function revisionIn(numbers: RevisionNumbers | undefined, method: string): number {
  return own(numbers, method) ?? 1;
}
