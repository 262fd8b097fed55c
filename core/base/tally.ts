export function addTo<Key>(tally: Map<Key, number>, key: Key, amount = 1): void {
  tally.set(key, (tally.get(key) ?? 0) + amount);
}

/** Ties keep the order in which they came. */
export function largestFirst<Key>(tally: Map<Key, number>): [Key, number][] {
  return [...tally].sort((a, b) => b[1] - a[1]);
}

/** How often each key occurs. */
export function tally<Key>(keys: Key[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) addTo(counts, key);
  return counts;
}
