import { leavesSlotOpen, lookUp } from '../hierarchy/look-up.ts';
import { glossOf, isConcept, type Item, nameOf } from './items.ts';
import type { Takes } from './mixture.ts';
import { massOf, sharesThrough } from './preference.ts';

/** Something that a slot takes: a concept or sense, or a simple slot's word, by its number; or a word by its spelling. */
export type Key = Item | string;

export interface Filler {
  kind: 'concept' | 'word';
  name: string;
  gloss: string;
  /** Of its slot's known heads, where it names the slot. */
  share?: number;
}

export interface NamedKey extends Filler {
  key: Key;
}

export function namedKey(takes: Takes, key: Key): NamedKey {
  if (typeof key === 'string') return { key, kind: 'word', name: key, gloss: '' };
  if ('words' in takes) return { key, kind: 'word', name: takes.words[key], gloss: '' };
  const { hierarchy } = takes;
  const kind = isConcept(hierarchy, key) ? 'concept' : 'word';
  return { key, kind, name: nameOf(hierarchy, key), gloss: glossOf(hierarchy, key) };
}

/** Its probability in the slot (`p`) or a priori (`q`). */
export function massOfKey(takes: Takes, walk: 'p' | 'q', key: Key): number {
  if ('words' in takes)
    return takes[walk][typeof key === 'number' ? key : (takes.numbers.get(key) ?? -1)] ?? 0;
  if (typeof key === 'number') return massOf(takes.hierarchy, takes[walk], key);
  const leaf = lookUp(takes.hierarchy, key);
  return leaf < 0 ? 0 : takes[walk].reach(leaf);
}

/** A probability in a slot, and a priori. */
export interface Masses {
  p: number;
  q: number;
}

export function massesOf(takes: Takes, key: Key): Masses {
  return { p: massOfKey(takes, 'p', key), q: massOfKey(takes, 'q', key) };
}

/** Whether a head says anything of its slot. */
export function isKnownHead(takes: Takes, head: string): boolean {
  return 'words' in takes ? !leavesSlotOpen(head) : lookUp(takes.hierarchy, head) >= 0;
}

/** For a known head, the share of its senses under each of some keys. Those with no share are left out. */
export type HeadShares = (head: string) => ReadonlyMap<Key, number> | null;

/** The slot weighs the senses, or the a-priori model, which is much quicker. The keys are all of one type. */
export function sharesUnder(takes: Takes, keys: Key[], senses: 'p' | 'q' = 'p'): HeadShares {
  const none = new Map<Key, number>();
  const wholly = <Name>(nameOfKey: (key: Key) => Name) => {
    const shares = new Map(keys.map((key) => [nameOfKey(key), new Map([[key, 1]])]));
    return (name: Name) => shares.get(name) ?? none;
  };
  if ('words' in takes) {
    const sharesOf = wholly((key) => namedKey(takes, key).name);
    return (head) => (leavesSlotOpen(head) ? null : sharesOf(head));
  }
  const { hierarchy } = takes;
  const sharesAt =
    typeof keys[0] === 'number'
      ? sharesThrough(hierarchy, takes[senses], new Set(keys as Item[]))
      : wholly((word) => lookUp(hierarchy, String(word)));
  return (head) => {
    const leaf = lookUp(hierarchy, head);
    return leaf < 0 ? null : sharesAt(leaf);
  };
}
