/** Facts and prices that need a look, and rubric items that have none. */
import { group, min } from 'd3-array';
import { addDays, daysBetween } from '../../../base/day.ts';
import { counted, listed } from '../../../base/wording.ts';
import type { DueItem } from '../../../core/due/item.ts';
import { pageAddress, type PageHistory } from '../../../services/monitor/history.ts';
import type { LabCatalogue } from '../evidence/catalogue.ts';
import { claimsOf, factDaysOf, watchedTools } from '../facts/claims.ts';
import { questionsOf } from '../facts/rubrics.ts';

export function factsDue(catalogue: LabCatalogue, history: PageHistory): DueItem[] {
  return watchedTools(catalogue).flatMap((tool) => [
    ...claimsDue(tool, catalogue, history),
    ...openItems(tool, catalogue),
  ]);
}

function* claimsDue(tool: string, catalogue: LabCatalogue, history: PageHistory): Generator<DueItem> {
  const days = factDaysOf(tool, catalogue);
  const claims = claimsOf(tool, catalogue).map((claim) => ({ ...claim, ...history.stateOf(claim) }));
  for (const { doubtedSince: date, label, url, quote, isTestedPlan } of claims) {
    if (date === null) continue;
    const why =
      quote === null
        ? `${url} has changed since "${label}".`
        : `The quote for "${label}" is gone from ${url}.`;
    yield { kind: isTestedPlan ? 'price_change' : 'doubted_fact', tool, date, why };
  }
  const overdue = claims.filter(
    ({ doubtedSince, confirmedOn }) =>
      doubtedSince === null && daysBetween(confirmedOn, catalogue.asOf) > days,
  );
  for (const [url, ofPage] of group(overdue, (claim) => pageAddress(claim.url))) {
    const checked = min(ofPage, ({ confirmedOn }) => confirmedOn)!;
    const { failure } = ofPage[0]!;
    const kinds = [...group(ofPage, ({ kind }) => kind)].map(([kind, same]) => counted(same.length, kind));
    const failing = failure ? ` Checks have failed since ${failure.since}: ${failure.reason}` : '';
    const why = `${listed(kinds)} from ${url}, last checked on ${checked}.${failing}`;
    yield { kind: 'unchecked_fact', tool, date: addDays(checked, days + 1), why };
  }
}

/** Only for tools that are tested, or are about to be. */
function openItems(tool: string, catalogue: LabCatalogue): DueItem[] {
  if (!catalogue.tools.get(tool)!.first_round && catalogue.runsOf(tool).length === 0) return [];
  const open = questionsOf(tool, catalogue).filter(({ fact }) => fact === null);
  const lists = [...group(open, ({ dimension }) => dimension)].map(
    ([dimension, items]) =>
      `${dimension}: ${listed(
        items.map(({ item }) => item),
        3,
      )}.`,
  );
  return open.length === 0 ? [] : [{ kind: 'open_facts', tool, why: lists.join(' ') }];
}
