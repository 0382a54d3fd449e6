/** How a plan's prices turn what an attempt used into dollars. */
import { group, sum } from 'd3-array';
import { compareText, own } from '../../base/collections.ts';
import type { Day } from '../../base/day.ts';
import type { Price } from './schema/tool.ts';

const CREDITS = 'credits';
const TOKENS = ['input_tokens', 'output_tokens'];

/** `usd` for every `count` of a metric, or with no `unit` for every `count` attempts. */
interface Rate {
  unit: string | null;
  count: number;
  price: Price;
}

export type Tariff = { known: true; plan: string; rates: Rate[] } | { known: false; reason: string };

/** The plan's regular prices on a day. A later price replaces an earlier one of the same unit. */
export function tariffOf(prices: readonly Price[], plan: string | null, day: Day): Tariff {
  const unknown = (reason: string): Tariff => ({ known: false, reason });
  if (plan === null) return unknown('no plan is named');
  const ofPlan = prices.filter((price) => price.plan === plan && price.date <= day);
  const regular = ofPlan.filter(({ promotion }) => !promotion).sort((a, b) => compareText(a.date, b.date));
  if (regular.length === 0)
    return unknown(`the plan ${plan} has ${ofPlan.length > 0 ? 'only a promotional price' : 'no price'}`);

  const rates = regular.flatMap((price) => rateOf(price) ?? []);
  const newest = rates.at(-1);
  // If the newest price gives no cost per attempt, an older price must not be used in its place.
  if (!newest || newest.price.date < regular.at(-1)!.date)
    return unknown(`the price of the plan ${plan} has neither "buys" nor "fair_use_cap"`);
  if (isWholePlan(newest)) return { known: true, plan, rates: [newest] };

  const byUnit = group(
    rates.filter((rate) => !isWholePlan(rate)),
    ({ unit }) => unit,
  );
  const unpriced = TOKENS.filter((unit) => !byUnit.has(unit));
  if (unpriced.length === 1) return unknown(`the plan ${plan} has no price for ${unpriced[0]}`);
  return { known: true, plan, rates: [...byUnit.values()].map((same) => same.at(-1)!) };
}

function rateOf(price: Price): Rate | undefined {
  if (price.buys) return { ...price.buys, price };
  const count = price.fair_use_cap ?? (price.usd === 0 ? 1 : undefined);
  return count === undefined ? undefined : { unit: null, count, price };
}

/** A credit plan or a flat plan pays for everything, so no other price is added to it. */
function isWholePlan({ unit }: Rate): boolean {
  return unit === null || unit === CREDITS;
}

/** The metrics without which an attempt has no cost. */
export function unitsOf(tariff: Tariff): string[] {
  return tariff.known ? tariff.rates.flatMap(({ unit, price }) => (unit && price.usd > 0 ? unit : [])) : [];
}

/** Nothing where the price, or one of the units that it counts, is unknown. */
export function costOf(tariff: Tariff, used: Record<string, number>): number | undefined {
  if (!tariff.known || unitsOf(tariff).some((unit) => own(used, unit) === undefined)) return undefined;
  const usd = sum(
    tariff.rates,
    ({ unit, count, price }) => ((unit ? (own(used, unit) ?? 0) : 1) * price.usd) / count,
  );
  return Number(usd.toPrecision(12));
}

/** For the manifest: the formula, and the page behind each of its prices. */
export function costBasis(tariff: Tariff): string {
  if (!tariff.known) return `Unknown: ${tariff.reason}.`;
  const terms = tariff.rates.map(({ unit, count, price }) => {
    const share = `$${price.usd} ÷ ${count.toLocaleString('en-US')}`;
    if (unit !== null) return `${unit.replaceAll('_', ' ')} × ${share}`;
    return price.usd === 0 ? 'nothing' : `${share}, the fair-use cap per ${price.per}`;
  });
  const sources = tariff.rates.map(
    ({ price }) => `${price.url} on ${price.date} (snapshot ${price.sha256.slice(0, 12)})`,
  );
  return `On the plan ${tariff.plan}, an attempt costs ${terms.join(' + ')}. Read at ${[...new Set(sources)].join(' and ')}.`;
}
