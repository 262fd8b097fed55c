import { cached } from '../base/cached.ts';
import { forEachVerbFrame } from '../corpus/obliques.ts';
import { type Tuple, tupleAt, type Tuples } from '../corpus/tuples.ts';
import { leavesSlotOpen, lookUp } from '../hierarchy/look-up.ts';
import type { Model } from '../model/model.ts';
import { shorteningOf } from '../model/modelled.ts';
import { LEAST_SHARE, posteriorsOf, type Use } from '../model/table-posteriors.ts';
import type { SlotAddress } from './frames.ts';
import { highest } from './highest.ts';
import type { Item } from './items.ts';
import { type Preference, sharesThrough, slotPreference } from './preference.ts';

export { LEAST_SHARE, type Use };

/** A model, and the tuples that it was trained on if its file holds them. A `Run` is one. */
export interface Source {
  model: Model;
  tuples: Tuples | null;
}

export interface Trained extends Source {
  tuples: Tuples;
}

export function holdsTuples<Run extends Source>(run: Run): run is Run & Trained {
  return run.tuples !== null;
}

/** Which of a cluster's tuples to take. A concept, which in a simple slot is a word, needs its frame and slot. */
export interface Narrowing {
  verb: string | null;
  frame: number | null;
  slot: number | null;
  concept: Item | null;
}

export const whole = (row: number): Use => ({ row, share: 1 });

/** The start and end of each stretch of a verb's rows. */
const stretchesByVerb = cached(1, (tuples: Tuples) => {
  const stretches = tuples.verbs.map((): number[] => []);
  forEachVerbFrame(tuples, (verb, _frame, _tokens, from, to) => stretches[verb].push(from, to));
  return new Map(tuples.verbs.map((verb, at) => [verb, stretches[at]]));
});

export function usesOfVerb(tuples: Tuples, verb: string): Use[] {
  const bounds = stretchesByVerb(tuples).get(verb) ?? [];
  const uses = [];
  for (let at = 0; at < bounds.length; at += 2) {
    for (let row = bounds[at]; row < bounds[at + 1]; row++) uses.push(whole(row));
  }
  return uses;
}

export interface EvidenceRow extends Tuple {
  /** p(cluster | tuple), times the share of the head's senses under the concept if one is chosen. */
  share: number;
}

const ALL_FRAMES = -1;

const membersOf = cached(16, (trained: Trained, cluster: number, frame: number) =>
  posteriorsOf(trained).inCluster(cluster, frame === ALL_FRAMES ? null : frame),
);

/** The rows that give a cluster a share worth telling. A frame of the model has those that were shortened to it too. */
export function membersInFrame(trained: Trained, cluster: number, frame: number | null): Use[] {
  return membersOf(trained, cluster, frame ?? ALL_FRAMES);
}

/** Does the slow part of `membersInFrame`, with pauses in which quicker queries are answered. */
export function prepareEvidence(trained: Trained, cluster: number, frame: number | null): Promise<void> {
  return posteriorsOf(trained).prepare(cluster, frame);
}

export type HeadShares = (head: string) => ReadonlyMap<Item, number>;

/** For a head of a slot, the share of its senses under each of some items. A simple slot's items are its words. */
export function sharesUnder(takes: Preference | { words: string[] }, items: Set<Item>): HeadShares {
  const none = new Map<Item, number>();
  if ('words' in takes) {
    const shares = new Map([...items].map((item) => [takes.words[item], new Map([[item, 1]])]));
    return (head) => shares.get(head) ?? none;
  }
  const sharesAt = sharesThrough(takes.hierarchy, takes.p, items);
  return (head) => {
    const leaf = lookUp(takes.hierarchy, head);
    return leaf < 0 ? none : sharesAt(leaf);
  };
}

export function headShares({ frames, prior }: Model, address: SlotAddress, items: Set<Item>): HeadShares {
  const slot = frames[address.frame].slots[address.slot];
  if (slot.kind === 'nominal' && prior)
    return sharesUnder(slotPreference(prior, slot, address.cluster), items);
  return sharesUnder(slot.kind === 'simple' ? slot : { words: [] }, items);
}

function hasHead({ words, heads, firstHead }: Tuples, row: number): boolean {
  for (let at = firstHead[row]; at < firstHead[row + 1]; at++)
    if (!leavesSlotOpen(words[heads[at]])) return true;
  return false;
}

/** The tuples behind a cluster. */
export function findEvidence(
  trained: Trained,
  cluster: number,
  narrowing: Narrowing,
  offset: number,
  limit: number,
) {
  return pageOfTuples(trained.tuples, narrowMembers(trained, cluster, narrowing), offset, limit);
}

export function narrowMembers(trained: Trained, cluster: number, narrowing: Narrowing): Use[] {
  const { tuples } = trained;
  const { verb, frame, slot, concept } = narrowing;
  let members = membersInFrame(trained, cluster, frame);
  if (verb !== null) members = members.filter(({ row }) => tuples.verbs[tuples.verb[row]] === verb);
  if (frame !== null && slot !== null && concept !== null) {
    const sharesOf = headShares(trained.model, { cluster, frame, slot }, new Set([concept]));
    const { heads, firstHead } = shorteningOf(trained).rows;
    const byWord: number[] = [];
    const senseShare = (row: number) => {
      const word = heads[firstHead[row] + slot];
      return (byWord[word] ??= sharesOf(tuples.words[word]).get(concept) ?? 0);
    };
    members = members
      .map(({ row, share }) => ({ row, share: share * senseShare(row) }))
      .filter(({ share }) => share >= LEAST_SHARE);
  }
  return members;
}

/** By the count that each gives. Tuples of placeholders alone say least, and come last. */
export function pageOfTuples(tuples: Tuples, members: Use[], offset: number, limit: number) {
  const expected = members.map(({ row, share }) => tuples.count[row] * share);
  const order = expected.map((count, at) => (hasHead(tuples, members[at].row) ? count : -1 / count));
  const page = highest(order, offset + limit).slice(offset);
  return {
    total: members.length,
    items: page.map((at): EvidenceRow => ({ ...tupleAt(tuples, members[at].row), share: members[at].share })),
    expected: expected.reduce((sum, count) => sum + count, 0),
  };
}
