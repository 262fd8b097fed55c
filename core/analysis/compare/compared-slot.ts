import { edgesIntoNode } from '../../hierarchy/edges.ts';
import { lookUp } from '../../hierarchy/look-up.ts';
import type { Model } from '../../model/model.ts';
import { edgesInto } from '../items.ts';
import { type Key, massOfKey, type NamedKey, namedKey } from '../keys.ts';
import { mixtureOf, type Takes } from '../mixture.ts';
import type { Preference } from '../preference.ts';
import type { HeadScope, Scope } from '../scope.ts';
import { type Level, levelOf } from './keys.ts';
import type { Weights } from './weights.ts';

/** Lighter concepts and words are not listed. */
const LEAST_MASS: Record<Level, number> = { concepts: 0.005, words: 0.002 };
/** An edge that is not kept hardly ever has more than this many times its prior, which spares looking at most. */
const MOST_BACK_OFF = 10;

export interface ComparedKey extends NamedKey {
  /** Narrows the slot's tuples to those behind it. */
  head: Pick<HeadScope, 'noun' | 'concept' | 'item'>;
}

/** A scope's mixture or its observed heads, asked by the keys that two slots have in common. */
export class ComparedSlot {
  readonly model: Model;
  readonly takes: Takes;
  /** Null for a simple slot. */
  readonly preference: Preference | null;
  readonly isObserved: boolean;

  /** Null where the model has no such slot. */
  static of(model: Model, scope: Scope): ComparedSlot | null {
    const takes = mixtureOf(model, scope);
    return takes && new ComparedSlot(model, takes);
  }

  constructor(model: Model, takes: Takes, isObserved = false) {
    this.isObserved = isObserved;
    this.model = model;
    this.takes = takes;
    this.preference = 'words' in takes ? null : takes;
  }

  p(key: Key): number {
    return massOfKey(this.takes, 'p', key);
  }

  q(key: Key): number {
    return massOfKey(this.takes, 'q', key);
  }

  /** What was observed or tested was counted with the a-priori senses, and its tuples must be found by them. */
  named(key: Key, wasTested = false): ComparedKey {
    const named = namedKey(this.takes, key);
    if (typeof key === 'string') return { ...named, head: { noun: key } };
    if (!this.isObserved && !wasTested) return { ...named, head: { item: key } };
    const concept = this.preference!.hierarchy.conceptIds[key];
    return { ...named, head: named.kind === 'word' ? { noun: named.name } : { concept } };
  }

  /** Whether the slot has an estimate of its own, and is not only filled in from the a-priori model. */
  isOwn(key: Key): boolean {
    if (!this.preference || this.isObserved) return true;
    const { hierarchy, kept } = this.preference;
    const edges =
      typeof key === 'number'
        ? edgesInto(hierarchy, key)
        : edgesIntoNode(hierarchy, Math.max(lookUp(hierarchy, key), 0));
    return edges.some((edge) => kept.has(edge));
  }

  /** The concepts or words that have some probability. A simple slot has words on both levels. */
  heavy(level: Level, least = LEAST_MASS[level]): Weights<Key> {
    const { takes } = this;
    const words: Weights<Key> = new Map();
    if ('words' in takes) {
      for (let at = 0; at < takes.p.length; at++)
        if (takes.p[at] >= least) words.set(takes.words[at], takes.p[at]);
      return words;
    }
    const { hierarchy, p, kept } = takes;
    const { edgeProb } = this.model.prior!;
    const { firstEdge, edgeChild, conceptCount } = hierarchy;
    const concepts = new Map([[0, 1]]);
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
}

export function levelBetween(a: ComparedSlot, b: ComparedSlot): Level {
  return a.preference && b.preference ? levelOf(a.model, b.model) : 'words';
}
