/** Each item whose key an earlier item has, paired with that earlier one. */
export function* repeats<T>(items: Iterable<T>, keyOf: (item: T) => string): Generator<[again: T, first: T]> {
  const seen = new Map<string, T>();
  for (const item of items) {
    const key = keyOf(item);
    const first = seen.get(key);
    if (first === undefined) seen.set(key, item);
    else yield [item, first];
  }
}
