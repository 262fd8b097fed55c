import { LRUCache } from 'lru-cache';

/** Remembers the last `max` results for each owner, as long as the owner lives. The keys are plain data. */
export function cached<Owner extends object, Keys extends unknown[], Result extends object>(
  max: number,
  compute: (owner: Owner, ...keys: Keys) => Result,
): (owner: Owner, ...keys: Keys) => Result {
  const caches = new WeakMap<Owner, LRUCache<string, Result>>();
  return (owner, ...keys) => {
    let cache = caches.get(owner);
    if (!cache) caches.set(owner, (cache = new LRUCache({ max })));
    const key = keys.length > 0 ? JSON.stringify(keys) : '';
    let result = cache.get(key);
    if (!result) cache.set(key, (result = compute(owner, ...keys)));
    return result;
  };
}
