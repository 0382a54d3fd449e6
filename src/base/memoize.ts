/**
 * Keeps what `compute` gave for the texts that were asked for last, up to `capacity` characters of them in all.
 * Callers share each result, so none may change it.
 */
export function memoize<T>(capacity: number, compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  let size = 0;
  return (text) => {
    if (text.length > capacity) return compute(text);
    const result = results.has(text) ? results.get(text)! : compute(text);
    // A Map keeps the order of insertion, so its first key is the least recently used.
    if (!results.delete(text)) size += text.length;
    results.set(text, result);
    for (const oldest of results.keys()) {
      if (size <= capacity) break;
      results.delete(oldest);
      size -= oldest.length;
    }
    return result;
  };
}
