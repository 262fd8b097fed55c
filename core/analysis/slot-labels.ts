import { cached } from '../base/cached.ts';
import { isSubject } from '../corpus/slot-names.ts';
import { frameWeight } from '../model/joint.ts';
import type { Model } from '../model/model.ts';
import { score } from '../model/scores.ts';
import { observedHeads } from './frames.ts';
import { highest } from './highest.ts';
import type { Filler } from './keys.ts';
import { slotAt, type Takes } from './mixture.ts';
import { expectedHeads } from './plain/expected.ts';
import { plainFillers } from './plain/fillers.ts';
import type { Preference } from './preference.ts';
import { DEFAULT_LAMBDA, relevance, THIN_COUNT } from './ranking.ts';
import type { SlotWords } from './slot-words.ts';
import { skewOf, topConcepts } from './top-concepts.ts';

const MOST_WORDS = 3;
/** A slot whose head is known in fewer of its tokens says too little about the cluster. */
export const LEAST_OBSERVED_SHARE = 0.1;

export interface SlotLabel {
  name: string;
  /** Best first. Empty where the slot prefers nothing. */
  fillers: Filler[];
  /** The summed skew of its top concepts or words. */
  strength: number;
  /** Few heads are known, or few of the slot's tokens have one. A pattern then names only the slot. */
  thin: boolean;
}

/** The most telling slot is shown first. Subjects are mostly people, and count a tenth. */
export function tellingness({ name, thin, strength }: SlotLabel, share = 1): number {
  return thin ? -1 : share * strength * (isSubject(name) ? 0.1 : 1);
}

/** What each slot of a frame prefers in a cluster. */
export const labelSlots = cached(10_000, (model: Model, cluster: number, frame: number): SlotLabel[] =>
  model.frames[frame].slots.map((slot, index) => {
    const address = { cluster, frame, slot: index };
    const tokens = model.tokenCount * frameWeight(model, cluster, frame);
    const observed = observedHeads(model, address) ?? Infinity;
    return {
      name: slot.name,
      thin: observed < Math.max(THIN_COUNT, tokens * LEAST_OBSERVED_SHARE),
      ...fillersOf(slotAt(model, address)),
    };
  }),
);

export function fillersOf(takes: Takes) {
  if ('words' in takes) return wordFillers(takes);
  const concepts = topConcepts(takes);
  return {
    fillers: concepts.length > 0 ? plainFillers(takes.hierarchy, expectedHeads(takes)) : [],
    strength: strengthOf(takes, concepts),
  };
}

export function strengthOf(preference: Preference, concepts: number[]): number {
  return concepts.reduce((sum, concept) => sum + skewOf(preference, concept), 0);
}

export function wordFillers({ words, p, q }: SlotWords) {
  const best = highest(
    p.map((probability, word) => relevance(probability, q[word], DEFAULT_LAMBDA)),
    MOST_WORDS,
  );
  return {
    fillers: best.map((word): Filler => ({ kind: 'word', name: words[word], gloss: '' })),
    strength: best.reduce((sum, word) => sum + score('skew', p[word], q[word]), 0),
  };
}
