import type { Entry } from './read/entry.ts';

/** Picks out one method's methodologies, boards, records or standings, and gives them that method's type. */
export function ofMethod<Item extends { method: string }>(
  items: Iterable<{ method: string }>,
  method: Item['method'],
): Item[] {
  return [...items].filter((item): item is Item => item.method === method);
}

export function methodologyFiles<Rules extends { method: string }>(
  { methodologies }: { methodologies: readonly Entry<{ method: string }>[] },
  method: Rules['method'],
): Entry<Rules>[] {
  return methodologies.filter((entry): entry is Entry<Rules> => entry.value.method === method);
}
