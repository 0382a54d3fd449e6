/** Dimensions that are documented by facts. */
import { max, sum } from 'd3-array';
import { own } from '../../../base/collections.ts';
import { NOT_STATED } from '../evidence/schema/fact.ts';
import type { Rubric } from '../evidence/schema/methodology.ts';
import type { StoredFact } from '../evidence/store/claims.ts';
import { TOP } from './rules.ts';

export interface RubricItem {
  item: string;
  possible: number;
  /** Null while the item has no answer. */
  fact: StoredFact | null;
  points: number;
}

/** Of facts in order of date, the newest on each item. */
export function factsInForce(oldestFirst: readonly StoredFact[]): StoredFact[] {
  return [...new Map(oldestFirst.map((fact) => [`${fact.dimension} ${fact.item}`, fact])).values()];
}

export function rubricItems(
  dimension: string,
  rubric: Rubric,
  facts: readonly StoredFact[],
  plan: string | null,
): RubricItem[] {
  const isEnterprise = plan?.trim().toLowerCase() === 'enterprise';
  return Object.entries(rubric).map(([item, answers]) => {
    const possible = max(Object.values(answers)) ?? 0;
    const fact = facts.findLast((candidate) => candidate.dimension === dimension && candidate.item === item);
    // An answer that belongs to another version of the rubric is no answer to this one.
    const worth = fact && (fact.answer === NOT_STATED ? 0 : own(answers, fact.answer));
    if (fact === undefined || worth === undefined) return { item, possible, fact: null, points: 0 };
    const isVoid = fact.contradicted !== null || (fact.enterprise_only && !isEnterprise);
    return { item, possible, fact, points: isVoid ? 0 : worth };
  });
}

/** max(1, 10 × points ÷ possible points), once every item has an answer. */
export function rubricScore(items: readonly RubricItem[]): number | null {
  if (items.some(({ fact }) => fact === null)) return null;
  return Math.max(1, (TOP * sum(items, ({ points }) => points)) / sum(items, ({ possible }) => possible));
}
