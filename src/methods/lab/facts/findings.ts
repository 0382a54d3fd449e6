/** What a page's present text means for the claims that cite it. */
import type { PageHistory } from '../../../services/monitor/history.ts';
import { passagesChanged, type ChangedPassage } from '../../../services/monitor/text/passages.ts';
import type { PageText, Span } from '../../../services/monitor/text/quotes.ts';
import type { Claim } from './claims.ts';

export interface ClaimFinding {
  /** `nearby`: the quote stands, but it may now belong to another plan, or follow a "not". */
  kind: 'vanished' | 'nearby' | 'reread';
  claim: Claim;
  /** What became of the words at the quote. */
  passages: ChangedPassage[];
}

/** A vanished quote is reported until the claim is replaced, and a change beside one only when it happens. */
export function findingsOn(
  page: PageText,
  previous: PageText | undefined,
  claims: readonly Claim[],
  history: PageHistory,
): { findings: ClaimFinding[]; passages: ChangedPassage[] } {
  const diffs = new Map<PageText, ChangedPassage[]>();
  const since = (older: PageText | undefined): ChangedPassage[] => {
    if (older === undefined) return [];
    if (!diffs.has(older))
      diffs.set(older, older.letters === page.letters ? [] : passagesChanged(older.text, page.text));
    return diffs.get(older)!;
  };
  const around = (older: PageText | undefined, quote: string): ChangedPassage[] => {
    const places = older?.placesOf(quote) ?? [];
    return since(older).filter(({ place }) => places.some((other) => overlap(place, other)));
  };
  const findings = claims.flatMap((claim): ClaimFinding[] => {
    const isDoubted = history.bearsOut(page, claim) === false;
    if (claim.quote === null) return isDoubted ? [{ kind: 'reread', claim, passages: [] }] : [];
    if (isDoubted)
      return [{ kind: 'vanished', claim, passages: around(history.text(claim.snapshot), claim.quote) }];
    const passages = around(previous, claim.quote);
    return passages.length > 0 ? [{ kind: 'nearby', claim, passages }] : [];
  });
  return { findings, passages: since(previous) };
}

function overlap(a: Span, b: Span): boolean {
  return a[0] < b[1] && b[0] < a[1];
}
