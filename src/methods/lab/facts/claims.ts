/** The facts and prices that stand today, and so are worth watching. */
import { min } from 'd3-array';
import { own } from '../../../base/collections.ts';
import { ofMethod } from '../../../core/dataset/of-method.ts';
import { readPrices, type CitedPage, type StoredPrice } from '../../../core/store/claims.ts';
import type { Store } from '../../../core/store/store.ts';
import type { LabCatalogue } from '../evidence/catalogue.ts';
import type { LabMethodology } from '../evidence/schema/methodology.ts';
import { readFacts } from '../evidence/store/claims.ts';
import type { LabBoard } from '../scoring/published.ts';
import { factsInForce } from '../scoring/rubric.ts';

export interface Claim extends CitedPage {
  tool: string;
  kind: 'fact' | 'price';
  /** What it claims, such as "training: opt_out". */
  label: string;
  /** For a price: whether a run that counts was made on its plan. */
  isTestedPlan: boolean;
}

const planKey = (plan: string): string => plan.trim().toLowerCase();

export function samePlan(priced: string, tested: string | null | undefined): boolean {
  return planKey(priced) === planKey(tested ?? '');
}

/** Of prices with one key, the newest replaces the others. */
export function priceKey({ plan, per }: StoredPrice): string {
  return `${planKey(plan)} ${per}`;
}

/** Promotions are left out, since they are expected to disappear from the page. */
export function regularPrices(store: Store, tool: string): StoredPrice[] {
  return readPrices(store, tool).filter(({ promotion }) => !promotion);
}

export function claimsOf(tool: string, catalogue: LabCatalogue): Claim[] {
  const { store } = catalogue;
  const tested = ofMethod<LabBoard>(catalogue.boardsOf(tool), 'lab').map(
    ({ evidence }) => own(evidence, tool)?.plan,
  );
  const prices = new Map(regularPrices(store, tool).map((price) => [priceKey(price), price]));
  return [
    ...factsInForce(readFacts(store, tool)).map((fact): Claim => ({
      ...fact,
      tool,
      kind: 'fact',
      label: `${fact.item}: ${fact.answer}`,
      isTestedPlan: false,
    })),
    ...[...prices.values()].map((price): Claim => ({
      ...price,
      tool,
      kind: 'price',
      label: `${price.plan}: $${price.usd} per ${price.per}`,
      isTestedPlan: tested.some((plan) => samePlan(price.plan, plan)),
    })),
  ];
}

/** A discontinued tool keeps its facts as a record, and nobody maintains them. */
export function watchedTools({ tools }: LabCatalogue): string[] {
  return [...tools.values()].filter(({ status }) => status !== 'discontinued').map(({ id }) => id);
}

/** How long a tool's claims may go unchecked: the least that a methodology which scores it allows. */
export function factDaysOf(tool: string, { boardsOf, labJobs, versions }: LabCatalogue): number {
  const scoring = boardsOf(tool).flatMap(({ job }) => labJobs.get(job)?.methodology ?? []);
  return (
    min(
      scoring.length > 0 ? scoring : ofMethod<LabMethodology>(versions, 'lab'),
      ({ thresholds }) => thresholds.fact_days,
    ) ?? Infinity
  );
}
