import { sortedUnique } from '../../../base/collections.ts';
import { roundHalfUp } from '../../../base/round.ts';
import { counted } from '../../../base/wording.ts';
import type { Link } from '../../../ui/views/addresses.ts';
import type { ScoredStanding } from '../scoring/published.ts';
import { normalizationText } from './sources.ts';

type WordErrors = NonNullable<ScoredStanding['word_errors']>;

export interface WordErrorsView {
  rows: { tool: Link; rate: string; errors: string; words: string }[];
  note: string;
}

function rateText(rate: number): string {
  return `${roundHalfUp(100 * rate, 2).toFixed(2)}%`;
}

function under(normalization: readonly string[]): string {
  return normalization.length > 0 ? `, under ${normalizationText(normalization)}` : '';
}

export function wordErrorsText({ rate, errors, words, normalization }: WordErrors): string {
  return `${rateText(rate)}: ${counted(errors, 'error')} in ${counted(words, 'word')}${under(normalization)}`;
}

/** The lowest rate first. */
export function wordErrorsView(
  standings: readonly ScoredStanding[],
  linkTo: (tool: string) => Link,
): WordErrorsView | null {
  const found = standings.flatMap(({ tool, word_errors }) => (word_errors ? [{ tool, ...word_errors }] : []));
  if (found.length === 0) return null;
  const normalization = sortedUnique(found.flatMap((counts) => counts.normalization));
  return {
    rows: found
      .sort((a, b) => a.rate - b.rate)
      .map(({ tool, rate, errors, words }) => ({
        tool: linkTo(tool),
        rate: rateText(rate),
        errors: errors.toLocaleString('en-US'),
        words: words.toLocaleString('en-US'),
      })),
    note: `Words changed, dropped or added, over the words of all references${under(normalization)}. A long recording counts for more here; in the score, each counts the same.`,
  };
}
