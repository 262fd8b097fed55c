import { LEAST_SHARE, sharesUnder, type Trained, type Use } from '../evidence.ts';
import type { Item } from '../items.ts';
import { conceptWeight, headVisitor, type HeadWeight, nounWeight } from './head-weights.ts';
import { type Basis, slotProfile } from './slot-profile.ts';
import { usesOf } from './uses.ts';

/** Which tuples to take. A head is looked for in `slot`, or without one in any. */
export interface WordNarrowing {
  verb: string | null;
  /** Of the verb's reading. */
  clusters: number[] | null;
  frame: string | null;
  slot: string | null;
  noun: string | null;
  /** A concept's identifier. */
  concept: string | null;
  /** A row of the tree of the verb's slot. */
  item: Item | null;
  basis: Basis;
}

/** The tuples behind a page of the Words view. */
export function wordTuples(trained: Trained, narrowing: WordNarrowing): Iterable<Use> {
  const { verb, frame, slot } = narrowing;
  const uses = verb === null ? allUses(trained, frame) : usesOf(trained, { ...narrowing, verb });
  const weight = headWeight(trained, narrowing);
  return weight ? narrowUses(trained, uses, weight, slot) : uses;
}

function* allUses({ tuples: { frames, frame } }: Trained, name: string | null): Iterable<Use> {
  for (let row = 0; row < frame.length; row++)
    if (name === null || frames[frame[row]] === name) yield { row, share: 1 };
}

/** Weights each use by its head in a slot, or without one by its weightiest head. */
export function narrowUses(
  trained: Trained,
  uses: Iterable<Use>,
  weight: HeadWeight,
  slot: string | null,
): Use[] {
  const visitHeads = headVisitor(trained, weight, slot);
  const found: Use[] = [];
  let best = 0;
  const weigh = (_slot: string, _word: number, part: number) => (best = Math.max(best, part));
  for (const { row, share } of uses) {
    best = 0;
    visitHeads(row, weigh);
    if (share * best >= LEAST_SHARE) found.push({ row, share: share * best });
  }
  return found;
}

function headWeight(trained: Trained, narrowing: WordNarrowing): HeadWeight | null {
  const { model } = trained;
  const { verb, slot, noun, concept, item } = narrowing;
  if (noun !== null) return nounWeight(model, noun);
  if (concept !== null) return conceptWeight(model, model.prior?.hierarchy.conceptIds.indexOf(concept) ?? -1);
  if (verb === null || slot === null || item === null) return null;
  const sharesOf = sharesUnder(slotProfile(trained, { ...narrowing, verb, slot }).takes, new Set([item]));
  return { of: (head) => sharesOf(head).get(item) ?? 0, inHierarchy: false };
}
