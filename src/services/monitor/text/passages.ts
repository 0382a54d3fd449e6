/** What changed between two texts of a page, as short passages that a person can compare. */
import { diffArrays } from 'diff';
import { lettersOf, type Span } from './quotes.ts';

export interface ChangedPassage {
  before: string;
  after: string;
  /** Where `before` is in the older text. */
  place: Span;
}

interface Stretch {
  isSame: boolean;
  before: string[];
  after: string[];
}

const CONTEXT_WORDS = 8;
/** Past either of these a part counts as replaced whole, since the search would take too long. */
const MOST_EDITS = 2000;
const MOST_COMPARED = 200_000;

export function passagesChanged(older: string, newer: string): ChangedPassage[] {
  const wordsOf = (lines: string[]): string[] => lines.join(' ').match(/\S+/g) ?? [];
  const byWord = stretches(older.split('\n'), newer.split('\n')).flatMap(({ isSame, ...lines }) => {
    const [before, after] = [wordsOf(lines.before), wordsOf(lines.after)];
    return isSame ? [{ isSame, before, after }] : stretches(before, after);
  });
  const parts = joined(
    joined(byWord).map((part, index, all) => {
      // A few shared words between two changes belong to one passage.
      const isBridge = index > 0 && index < all.length - 1 && part.before.length <= 2 * CONTEXT_WORDS;
      return { ...part, isSame: part.isSame && !isBridge };
    }),
  );

  const size = (words: string[]): number => lettersOf(words.join('')).length;
  let offset = 0;
  return parts.flatMap(({ isSame, before, after }, index): ChangedPassage[] => {
    const start = offset;
    offset += size(before);
    if (isSame) return [];
    const lead = parts[index - 1]?.before.slice(-CONTEXT_WORDS) ?? [];
    const tail = parts[index + 1]?.before.slice(0, CONTEXT_WORDS) ?? [];
    const framed = (words: string[]): string => [...lead, ...words, ...tail].join(' ');
    return [
      { before: framed(before), after: framed(after), place: [start - size(lead), offset + size(tail)] },
    ];
  });
}

function stretches(before: string[], after: string[]): Stretch[] {
  const changes =
    before.length + after.length > MOST_COMPARED
      ? undefined
      : diffArrays(before.map(lettersOf), after.map(lettersOf), { maxEditLength: MOST_EDITS });
  let [old, fresh] = [0, 0];
  const found = changes?.map(({ added, removed, count }) => ({
    isSame: !added && !removed,
    before: added ? [] : before.slice(old, (old += count)),
    after: removed ? [] : after.slice(fresh, (fresh += count)),
  })) ?? [{ isSame: false, before, after }];
  // Lines or words that were only split or joined are no change.
  return joined(found).map((part) => ({
    ...part,
    isSame: lettersOf(part.before.join('')) === lettersOf(part.after.join('')),
  }));
}

function joined(parts: readonly Stretch[]): Stretch[] {
  const runs: Stretch[][] = [];
  for (const part of parts) {
    if (runs.at(-1)?.[0]?.isSame === part.isSame) runs.at(-1)!.push(part);
    else runs.push([part]);
  }
  return runs.map((run) => ({
    isSame: run[0]!.isSame,
    before: run.flatMap(({ before }) => before),
    after: run.flatMap(({ after }) => after),
  }));
}
