import { lookUp } from '../../hierarchy/look-up.ts';
import type { Model } from '../../model/model.ts';
import { priorWalk } from '../../model/walk.ts';
import { sharesUnder, type Trained } from '../evidence.ts';
import { slotsByFrame } from './uses.ts';

/** How much of a head counts, from 0 to 1. */
export interface HeadWeight {
  of: (head: string) => number;
  /** A head of a simple slot is no noun: the verb "run" lies under no concept. */
  inHierarchy: boolean;
}

/** Any spelling of a noun. */
export function nounWeight({ prior }: Model, noun: string): HeadWeight {
  const leaf = prior ? lookUp(prior.hierarchy, noun) : -1;
  if (!prior || leaf < 0) return { of: (head) => Number(head === noun), inHierarchy: false };
  return { of: (head) => Number(lookUp(prior.hierarchy, head) === leaf), inHierarchy: true };
}

/** The a-priori share of a head's senses under a concept. */
export function conceptWeight({ prior }: Model, concept: number): HeadWeight {
  if (!prior) return { of: () => 0, inHierarchy: true };
  const q = priorWalk(prior);
  const sharesOf = sharesUnder({ hierarchy: prior.hierarchy, p: q, q, kept: new Set() }, new Set([concept]));
  return { of: (head) => sharesOf(head).get(concept) ?? 0, inHierarchy: true };
}

/** Gives a function that visits those heads of a row that have weight, in one slot or in all. */
export function headVisitor({ model, tuples }: Trained, weight: HeadWeight, only: string | null = null) {
  const simple = new Set(
    model.frames.flatMap(({ slots }) =>
      slots.filter(({ kind }) => kind === 'simple').map(({ name }) => name),
    ),
  );
  const slotsOf = slotsByFrame(tuples).map((slots) =>
    slots.map((slot) =>
      (only === null ? weight.inHierarchy && simple.has(slot) : slot !== only) ? null : slot,
    ),
  );
  const weights = new Float64Array(tuples.words.length).fill(-1);
  return (row: number, visit: (slot: string, word: number, weight: number, row: number) => void) => {
    const slots = slotsOf[tuples.frame[row]];
    for (let position = 0; position < slots.length; position++) {
      const slot = slots[position];
      if (slot === null) continue;
      const word = tuples.heads[tuples.firstHead[row] + position];
      if (weights[word] < 0) weights[word] = weight.of(tuples.words[word]);
      if (weights[word] > 0) visit(slot, word, weights[word], row);
    }
  };
}
