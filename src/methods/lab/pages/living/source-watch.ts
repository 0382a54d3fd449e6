/** What the monitor knows about the pages that a tool's facts and prices cite. No record holds any of it. */
import { max } from 'd3-array';
import { daysBetween } from '../../../../base/day.ts';
import { hashOfText } from '../../../../core/dataset/redaction/redaction.ts';
import type { CitedFields } from '../../../../core/ledger/records/record.ts';
import { claimsOf, factDaysOf } from '../../facts/claims.ts';
import type { SourceWatch } from '../tool.ts';
import type { LabContext } from './context.ts';

/** A price that a newer one has replaced is no longer watched. */
export function sourceWatchOf(
  tool: string,
  { catalogue, pageHistory }: LabContext,
): (cited: CitedFields) => SourceWatch | null {
  const factDays = factDaysOf(tool, catalogue);
  // Monitor checks do not advance the site's date, so the later day is used. Otherwise a failing page would
  // never fall due.
  const day = max([catalogue.asOf, pageHistory.lastDay], (date) => date)!;
  const claims = claimsOf(tool, catalogue);
  return ({ url, date, snapshot_sha256, quote_sha256 }) => {
    const claim = claims.find(
      (found) =>
        found.url === url &&
        found.date === date &&
        found.sha256 === snapshot_sha256 &&
        (found.quote && hashOfText(found.quote)) === quote_sha256,
    );
    if (!claim) return null;
    const { confirmedOn, doubtedSince } = pageHistory.stateOf(claim);
    return {
      confirmedOn: confirmedOn > date ? confirmedOn : null,
      doubt: doubtedSince && `${claim.quote === null ? 'Page changed' : 'Quote gone'} since ${doubtedSince}`,
      isOverdue: daysBetween(confirmedOn, day) > factDays,
    };
  };
}
