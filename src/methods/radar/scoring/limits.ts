/** What holds a drafted score down: the gates on its evidence, and the caps whose conditions hold. */
import type { Day } from '../../../base/day.ts';
import type { Aces } from '../evidence/aces.ts';
import type { Condition, EvaluationDraft } from '../evidence/evaluation.ts';

export interface Limit {
  kind: 'gate' | 'cap';
  id: string;
  name: string;
  limit: number;
}

export function holdsOn({ from, until }: Condition, day: Day): boolean {
  return from <= day && (until === undefined || day < until);
}

/** The lowest first. */
export function limitsOn(
  dimension: string,
  draft: EvaluationDraft,
  { gates, caps }: Aces,
  asOf: Day,
): Limit[] {
  const kinds = new Set(draft.evidence.flatMap((piece) => (piece.dimension === dimension ? piece.kind : [])));
  const limits: Limit[] = [];
  const gate = (id: keyof typeof gates, name: string): void =>
    void limits.push({ kind: 'gate', id, name, limit: gates[id] });
  if (!kinds.has('hands_on') && !kinds.has('independent')) {
    gate('desk_research', 'No hands-on or independent evidence');
    if (!kinds.has('vendor')) gate('mention', 'Nothing better than a mention');
  }
  for (const { id, name, limit, dimensions } of caps) {
    const holds = draft.conditions.some((condition) => condition.cap === id && holdsOn(condition, asOf));
    if (holds && dimensions.includes(dimension)) limits.push({ kind: 'cap', id, name, limit });
  }
  return limits.sort((a, b) => a.limit - b.limit);
}
