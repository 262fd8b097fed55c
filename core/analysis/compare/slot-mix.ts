import { cached } from '../../base/cached.ts';
import { addTo } from '../../base/tally.ts';
import { leavesSlotOpen, lookUp } from '../../hierarchy/look-up.ts';
import { indexOfEach } from '../../model/head-probs.ts';
import { frameWeight, verbNumbers } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import type { SlotAddress } from '../frames.ts';
import { edgesInto, edgesIntoNode } from '../items.ts';
import { massOf, mixedPreference, type Preference, sharesThrough } from '../preference.ts';
import { slotWords } from '../slot-words.ts';
import { normalised } from '../words/mixture.ts';
import { type Key, type Level, levelOf } from './keys.ts';
import { positionsOf, type SlotChoice } from './slot-choice.ts';
import type { Weights } from './weights.ts';

/** Smoothing leaves a trace of every verb in every cluster and frame. */
const LEAST_WEIGHT = 1e-4;
/** Lighter concepts and words are not listed. */
const LEAST_MASS: Record<Level, number> = { concepts: 0.005, words: 0.002 };
/** An edge that is not kept hardly ever has more than this many times its prior, which spares looking at most. */
const MOST_BACK_OFF = 10;

type Part = SlotAddress & { weight: number };

const framesWithSlot = cached(1, ({ frames }: Model) => {
  const bySlot = new Map<string, Set<number>>();
  frames.forEach(({ slots }, frame) => {
    for (const { name, kind } of slots)
      if (kind !== 'ignored') bySlot.set(name, (bySlot.get(name) ?? new Set()).add(frame));
  });
  return bySlot;
});

/** Of a simple slot. */
const vocabulary = cached(256, (model: Model, frame: number, slot: number) => {
  const { words, q } = slotWords(model, { cluster: 0, frame, slot });
  return { q, indices: new Map<Key, number>(indexOfEach(words)) };
});

/** What a chosen slot prefers: its clusters and frames, mixed by p(cluster, frame | verb). */
export class SlotMix {
  readonly model: Model;
  /** Null for a simple slot. */
  readonly preference: Preference | null;
  readonly #parts: Part[];

  /** Null where the model has no such slot. */
  static of(model: Model, choice: SlotChoice): SlotMix | null {
    const verb = choice.verb === null ? null : verbNumbers(model).get(choice.verb);
    if (verb === undefined) return null;
    const clusters = choice.cluster === null ? [...model.clusterProb.keys()] : [choice.cluster];
    const parts: Part[] = [];
    let heaviest = 0;
    for (const frame of framesWithSlot(model).get(choice.slot) ?? []) {
      for (const slot of positionsOf(model.frames[frame].name, choice)) {
        for (const cluster of clusters) {
          const weight = frameWeight(model, cluster, frame, verb);
          heaviest = Math.max(heaviest, weight);
          if (weight > heaviest * LEAST_WEIGHT) parts.push({ cluster, frame, slot, weight });
        }
      }
    }
    const kept = parts.filter(({ weight }) => weight > heaviest * LEAST_WEIGHT);
    return kept.length > 0 ? new SlotMix(model, normalised(kept)) : null;
  }

  private constructor(model: Model, parts: Part[]) {
    this.model = model;
    this.#parts = parts;
    const nominal = parts.flatMap((part) => {
      const slot = model.frames[part.frame].slots[part.slot];
      return slot.kind === 'nominal' ? [{ ...part, slot }] : [];
    });
    this.preference =
      model.prior && nominal.length === parts.length ? mixedPreference(model.prior, nominal) : null;
  }

  p(key: Key): number {
    return this.#mass('p', key);
  }

  q(key: Key): number {
    return this.#mass('q', key);
  }

  /** Whether the slot has an estimate of its own, and is not only filled in from the a-priori model. */
  isOwn(key: Key): boolean {
    if (!this.preference) return true;
    const { hierarchy, kept } = this.preference;
    const edges =
      typeof key === 'number'
        ? edgesInto(hierarchy, key)
        : edgesIntoNode(hierarchy, Math.max(lookUp(hierarchy, key), 0));
    return edges.some((edge) => kept.has(edge));
  }

  /** The concepts or words that have some probability. A simple slot has words on both levels. */
  heavy(level: Level, least = LEAST_MASS[level]): Weights<Key> {
    if (!this.preference) return this.#heavyWords(least);
    const { hierarchy, p, kept } = this.preference;
    const { edgeProb } = this.model.prior!;
    const { firstEdge, edgeChild, conceptCount } = hierarchy;
    const concepts = new Map([[0, 1]]);
    const words: Weights<Key> = new Map();
    for (const [concept, mass] of concepts) {
      for (let edge = firstEdge[concept]; edge < firstEdge[concept + 1]; edge++) {
        if (mass * edgeProb[edge] * MOST_BACK_OFF < least && !kept.has(edge)) continue;
        const child = edgeChild[edge];
        if ((child >= conceptCount && level === 'concepts') || p.flow(edge) < least) continue;
        if (child < conceptCount) concepts.set(child, p.reach(child));
        else words.set(hierarchy.words[child - conceptCount], p.reach(child));
      }
    }
    concepts.delete(0);
    return level === 'concepts' ? concepts : words;
  }

  /**
   * For a head, the share of its senses under each of some keys; null for one that says nothing of the slot.
   * The slot weighs the senses, or the a-priori model, which is much quicker.
   */
  sharesOf(keys: Key[], senses: 'p' | 'q' = 'p'): (head: string) => ReadonlyMap<Key, number> | null {
    const whole = (key: Key | undefined) => new Map(key === undefined ? [] : [[key, 1]]);
    const words = keys.filter((key) => typeof key === 'string');
    if (!this.preference)
      return (head) => (leavesSlotOpen(head) ? null : whole(words.includes(head) ? head : undefined));
    const { hierarchy, [senses]: walk } = this.preference;
    const wordAt = new Map(words.map((word) => [lookUp(hierarchy, word), word]));
    const items = new Set(keys.filter((key) => typeof key === 'number'));
    const sharesAt =
      items.size > 0 ? sharesThrough(hierarchy, walk, items) : (leaf: number) => whole(wordAt.get(leaf));
    return (head) => {
      const leaf = lookUp(hierarchy, head);
      return leaf < 0 ? null : sharesAt(leaf);
    };
  }

  #mass(walk: 'p' | 'q', key: Key): number {
    if (!this.preference)
      return this.#parts.reduce((sum, part) => sum + part.weight * this.#wordProb(part, key, walk), 0);
    const { hierarchy } = this.preference;
    if (typeof key === 'number') return massOf(hierarchy, this.preference[walk], key);
    const leaf = lookUp(hierarchy, key);
    return leaf < 0 ? 0 : this.preference[walk].reach(leaf);
  }

  #wordProb({ cluster, frame, slot: position }: Part, word: Key, walk: 'p' | 'q'): number {
    const { q, indices } = vocabulary(this.model, frame, position);
    const [slot, at] = [this.model.frames[frame].slots[position], indices.get(word)];
    if (slot.kind !== 'simple' || at === undefined) return 0;
    return walk === 'q' ? q[at] : slot.wordProb[at * this.model.clusterCount + cluster];
  }

  #heavyWords(least: number): Weights<Key> {
    const words: Weights<Key> = new Map();
    for (const { cluster, frame, slot: position, weight } of this.#parts) {
      const slot = this.model.frames[frame].slots[position];
      if (slot.kind !== 'simple') continue;
      slot.words.forEach((word, at) => {
        const p = slot.wordProb[at * this.model.clusterCount + cluster];
        if (p >= least) addTo(words, word, weight * p);
      });
    }
    return new Map([...words].filter(([, p]) => p >= least));
  }
}

export function levelBetween(a: SlotMix, b: SlotMix): Level {
  return a.preference && b.preference ? levelOf(a.model, b.model) : 'words';
}
