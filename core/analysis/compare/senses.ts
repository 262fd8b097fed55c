import { cached } from '../../base/cached.ts';
import { addTo } from '../../base/tally.ts';
import { edgesIntoNode } from '../../hierarchy/edges.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { leavesSlotOpen, lookUp } from '../../hierarchy/look-up.ts';
import type { Model } from '../../model/model.ts';
import { priorWalk, type Walk } from '../../model/walk.ts';
import { simpleSlots } from '../head-weights.ts';
import { type Item, itemAtEnd } from '../items.ts';
import type { Key } from '../keys.ts';
import { levelOf } from './keys.ts';

/**
 * One sense for each noun, and one way from it to the root: those that two runs' a-priori models agree on best.
 * Were each run to choose its own, one noun would make a difference between them.
 */
export class SharedSenses {
  readonly hierarchy: Hierarchy;
  readonly #walks: Walk[];
  readonly #paths = new Map<number, Item[]>();

  constructor(a: Model, b: Model) {
    this.hierarchy = a.prior!.hierarchy;
    this.#walks = [priorWalk(a.prior!), priorWalk(b.prior!)];
  }

  /** The head's sense, and the concepts above it short of the root. Null for a head that the wordnet lacks. */
  pathOf(head: string): Item[] | null {
    const leaf = lookUp(this.hierarchy, head);
    return leaf < 0 ? null : this.#above(leaf);
  }

  /** A walk that takes each edge as often as some heads do. `counts` is by the items of their paths. */
  walkOf(counts: Map<Key, number>, total: number): Walk {
    const { hierarchy } = this;
    const { conceptCount, words } = hierarchy;
    const itemAt = (node: number) =>
      node >= conceptCount && node < conceptCount + words.length ? this.#above(node)[0] : node;
    const shareOf = (item: Item) => (counts.get(item) ?? 0) / total || 0;
    return {
      reach: (node) => (node === 0 ? 1 : shareOf(itemAt(node))),
      flow: (edge) => {
        const share = shareOf(itemAtEnd(hierarchy, edge));
        return share > 0 && this.#edgeInto(hierarchy.edgeChild[edge]) === edge ? share : 0;
      },
    };
  }

  #edgeInto(node: number): number {
    const [a, b] = this.#walks;
    const agreement = (edge: number) => a.flow(edge) * b.flow(edge);
    return edgesIntoNode(this.hierarchy, node).reduce((x, y) => (agreement(y) > agreement(x) ? y : x));
  }

  #above(node: number): Item[] {
    if (node === 0) return [];
    let path = this.#paths.get(node);
    if (!path) {
      const edge = this.#edgeInto(node);
      path = [itemAtEnd(this.hierarchy, edge), ...this.#above(this.hierarchy.edgeParent[edge])];
      this.#paths.set(node, path);
    }
    return path;
  }
}

const sensesWith = cached(1, (_a: Model) => new WeakMap<Model, SharedSenses | null>());
export const simpleSlotsIn = cached(1, simpleSlots);

/** Null where two slots are compared on words: one is simple, or the models share no hierarchy. */
export function sensesOf(models: Model[], slots: string[]): SharedSenses | null {
  if (models.some((model, side) => simpleSlotsIn(model).has(slots[side]))) return null;
  const [a, b] = models;
  const known = sensesWith(a);
  if (!known.has(b)) known.set(b, levelOf(a, b) === 'concepts' ? new SharedSenses(a, b) : null);
  return known.get(b)!;
}

/** All that a head counts for, the narrowest first. Null where it says nothing of its slot. */
export function keysOf(senses: SharedSenses | null, head: string): Key[] | null {
  if (senses) return senses.pathOf(head);
  return leavesSlotOpen(head) ? null : [head];
}

/** How many of some heads lie under each key, and how many are known. */
export function countUnder(senses: SharedSenses | null, heads: Iterable<[string, number]>) {
  const counts = new Map<Key, number>();
  let total = 0;
  for (const [head, count] of heads) {
    const keys = count > 0 && keysOf(senses, head);
    if (!keys) continue;
    total += count;
    for (const key of keys) addTo(counts, key, count);
  }
  return { counts, total };
}
