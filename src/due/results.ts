/** Scores that call for another test. */
import { daysBetween, type Day } from '../dataset/day.ts';
import { ofMethod } from '../dataset/of-method.ts';
import { counted, listed } from '../dataset/wording.ts';
import type { Catalogue } from '../ledger/records/catalogue.ts';
import { priceKey, regularPrices, samePlan } from '../monitor/claims.ts';
import { turningDays } from '../scoring/ageing.ts';
import type { AnyStanding } from '../scoring/boards.ts';
import type { SelectionSummary } from '../scoring/lab/published.ts';
import { staleBecause } from '../scoring/standing.ts';
import { readEvents, type StoredPrice } from '../store/claims.ts';
import type { DueItem } from './item.ts';

const OTHER_CAUSES = {
  prompt: 'A prompt has changed since the test.',
  methodology: 'The methodology has gained dimensions that the test cannot score.',
};

export function resultsDue(catalogue: Catalogue, within: number): DueItem[] {
  const aged = catalogue.boards.flatMap(({ job, standings, retest_days }) =>
    standings.flatMap((standing) =>
      [...ageing(standing, retest_days, catalogue.asOf, within)].map((item) => ({
        ...item,
        tool: standing.tool,
        job,
      })),
    ),
  );
  return [...aged, ...labResultsDue(catalogue)];
}

function labResultsDue({ boards, store }: Catalogue): DueItem[] {
  return ofMethod(boards, 'lab').flatMap(({ job, standings, evidence }) =>
    standings.flatMap((standing) => {
      if (standing.status === 'NOT_YET_TESTED') return [];
      const { tool, tested_on, missing_tasks } = standing;
      const selection = evidence[tool]!;
      const items: DueItem[] = [
        ...readEvents(store, tool)
          .filter(({ date }) => date > tested_on)
          .map(({ kind, date, note }) => ({ kind, date, why: note })),
        ...newModels(selection),
        ...newPrices(regularPrices(store, tool), selection, tested_on),
      ];
      if (missing_tasks.length > 0)
        items.push({ kind: 'missing_tasks', why: `${listed(missing_tasks, 8)}.` });
      return items.map((item) => ({ ...item, tool, job }));
    }),
  );
}

function* ageing(
  standing: AnyStanding,
  window: number | null,
  asOf: Day,
  within: number,
): Generator<DueItem> {
  const { tested_on, freshness } = standing;
  if (tested_on === null) return;
  const stale_because = staleBecause(standing);
  if (window !== null) {
    const { stale, expired } = turningDays(tested_on, window);
    const tested = `Tested on ${tested_on}, with a window of ${counted(window, 'day')}.`;
    if (freshness === 'EXPIRED') return yield { kind: 'expired', date: expired, why: tested };
    if (stale_because.includes('age'))
      yield { kind: 'stale', date: stale, why: `${tested} It expires on ${expired}.` };
    else if (daysBetween(asOf, stale) <= within) yield { kind: 'near_window', date: stale, why: tested };
  }
  for (const cause of stale_because) if (cause !== 'age') yield { kind: 'stale', why: OTHER_CAUSES[cause] };
}

/** A later run that named another model, and has too few tasks to count yet. */
function newModels({ model: tested, incomplete }: SelectionSummary): DueItem[] {
  return incomplete
    .filter(({ model }) => model !== null && model !== tested)
    .map(({ model, date, tasks }) => ({
      kind: 'model_swap',
      date,
      why: `The score is for ${tested ?? 'an unnamed model'}, and ${model} has run only ${counted(tasks, 'task')}.`,
    }));
}

function newPrices(oldestFirst: StoredPrice[], { plan }: SelectionSummary, testedOn: Day): DueItem[] {
  const prices = oldestFirst.filter((price) => samePlan(price.plan, plan));
  return [...new Set(prices.map(priceKey))].flatMap((key): DueItem[] => {
    const history = prices.filter((price) => priceKey(price) === key);
    const [then, now] = [history.findLast(({ date }) => date <= testedOn) ?? history[0]!, history.at(-1)!];
    if (then.usd === now.usd) return [];
    return [
      {
        kind: 'price_change',
        date: now.date,
        why: `${now.plan} went from $${then.usd} to $${now.usd} per ${now.per}.`,
      },
    ];
  });
}
