import { LRUCache } from 'lru-cache';

/** Remembers the last `max` results for each owner, as long as the owner lives. */
export function cached<Owner extends object, Keys extends (number | string)[], Result extends object>(
  max: number,
  compute: (owner: Owner, ...keys: Keys) => Result,
): (owner: Owner, ...keys: Keys) => Result {
  const caches = new WeakMap<Owner, LRUCache<string, Result>>();
  return (owner, ...keys) => {
    const cache = caches.get(owner) ?? new LRUCache<string, Result>({ max });
    const result = cache.get(keys.join()) ?? compute(owner, ...keys);
    caches.set(owner, cache.set(keys.join(), result));
    return result;
  };
}
