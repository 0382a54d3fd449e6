/** Picks out what belongs to one method. It loads no schema. */
import type { AnyMethodology, Method, MethodologyOf } from './methods.ts';
import type { Entry } from './read/entry.ts';

/** Of methodologies, boards or records. */
export function ofMethod<Item extends { method: Method }, M extends Method>(
  items: Iterable<Item>,
  method: M,
): Extract<Item, { method: M }>[] {
  return [...items].filter((item): item is Extract<Item, { method: M }> => item.method === method);
}

export function methodologyFiles<M extends Method>(
  { methodologies }: { methodologies: readonly Entry<AnyMethodology>[] },
  method: M,
): Entry<MethodologyOf<M>>[] {
  return methodologies.filter(({ value }) => value.method === method) as Entry<MethodologyOf<M>>[];
}
