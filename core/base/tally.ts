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

/** In the order of their first items. */
export function groupedBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
