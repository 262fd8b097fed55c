export function addTo<Key>(tally: Map<Key, number>, key: Key, amount: number): void {
  tally.set(key, (tally.get(key) ?? 0) + amount);
}

/** Ties keep the order in which they came. */
export function largestFirst<Key>(tally: Map<Key, number>): [Key, number][] {
  return [...tally].sort((a, b) => b[1] - a[1]);
}
