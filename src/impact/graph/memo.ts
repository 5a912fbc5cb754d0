/** A function that works out each answer once. */
export function memoized<T>(answer: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => known.getOrInsertComputed(key, answer);
}

/** A value that is worked out when it is first needed. */
export function lazy<T>(answer: () => T): () => T {
  const get = memoized(answer);
  return () => get("");
}

/** Gathers the values of each key, once each. */
export function indexOf<T>(pairs: Iterable<readonly [string, T]>): ReadonlyMap<string, ReadonlySet<T>> {
  const index = new Map<string, Set<T>>();
  for (const [key, value] of pairs) index.getOrInsert(key, new Set()).add(value);
  return index;
}
