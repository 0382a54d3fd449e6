/** What a standing says about evidence that came from elsewhere. */
import { greatest, sum } from 'd3-array';
import { digestOf } from '../../../base/digest.ts';
import { sortedUnique } from '../../../base/collections.ts';
import { roundShare } from '../../../core/board/standing.ts';
import type { Source } from '../evidence/schema/source.ts';
import { discrepancyOf, type Discrepancy } from '../evidence/stated-total.ts';
import type { RunEvidence } from '../evidence/store/evidence.ts';
import type { ScoredStanding } from './published.ts';
import type { TaskRun } from './selection.ts';

function runsOf(attempts: readonly TaskRun[]): RunEvidence[] {
  return [...new Set(attempts.map(({ run }) => run))];
}

export function sourcesOf(attempts: readonly TaskRun[]): Source[] {
  const sources = runsOf(attempts).flatMap(({ source }) => source ?? []);
  return [...new Map(sources.map((source) => [digestOf(source), source])).values()];
}

/** Of the runs in use, the one whose stated total is furthest from its rows. */
export function worstDiscrepancy(attempts: readonly TaskRun[]): Discrepancy | null {
  const found = runsOf(attempts).flatMap(({ source, results }) =>
    source?.total === undefined ? [] : (discrepancyOf(source.total, results, source) ?? []),
  );
  return greatest(found, ({ stated, from_rows }) => Math.abs(stated - from_rows)) ?? null;
}

/** All errors over all words, so that a long recording counts for more. In the score, each counts the same. */
export function pooledWordErrors(attempts: readonly TaskRun[]): ScoredStanding['word_errors'] {
  const counts = attempts.flatMap(({ results }) => results.filter(({ metrics }) => 'word_errors' in metrics));
  const errors = sum(counts, ({ metrics }) => metrics.word_errors);
  const words = sum(counts, ({ metrics }) => metrics.reference_words);
  if (words === 0) return null;
  const normalization = sortedUnique(sourcesOf(attempts).flatMap((source) => source.normalization ?? []));
  return { rate: roundShare(errors / words), errors, words, normalization };
}
