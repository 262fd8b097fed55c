import { setImmediate } from 'node:timers/promises';
import { type Tuple, tupleAt, type Tuples } from '../corpus/tuples.ts';
import { leavesSlotOpen, lookUp } from '../hierarchy/look-up.ts';
import type { Model } from '../model/model.ts';
import { clusterShares, prepareClusterShares } from '../model/table-posteriors.ts';
import { cached } from './cached.ts';
import type { SlotAddress } from './frames.ts';
import { highest } from './highest.ts';
import type { Item } from './items.ts';
import { type Preference, sharesThrough, slotPreference } from './preference.ts';

/** A tuple that gives a cluster less of its count is no evidence for it. */
export const LEAST_SHARE = 0.01;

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

/** A row of the tuple table, and the part of its count that is meant. */
export interface Use {
  row: number;
  share: number;
}

export const whole = (row: number): Use => ({ row, share: 1 });

const rowsByVerb = cached(1, (tuples: Tuples) => {
  const rows = tuples.verbs.map((): number[] => []);
  tuples.verb.forEach((verb, row) => rows[verb].push(row));
  return new Map(tuples.verbs.map((verb, at) => [verb, rows[at]]));
});

export function usesOfVerb(tuples: Tuples, verb: string): Use[] {
  return rowsByVerb(tuples).get(verb)?.map(whole) ?? [];
}

export interface EvidenceRow extends Tuple {
  /** p(cluster | tuple), times the share of the head's senses under the concept if one is chosen. */
  share: number;
}

/** The rows of the table that give a cluster a share worth telling. */
const membersOf = cached(8, ({ model, tuples }: Trained, cluster: number) => {
  const shares = clusterShares(model, tuples, cluster);
  const members = [];
  for (let row = 0; row < shares.length; row++) {
    if (shares[row] >= LEAST_SHARE) members.push({ row, share: shares[row] });
  }
  return members;
});

/** Shared, since each further caller would take its own turns between two pauses. */
const preparation = cached(1, ({ model, tuples }: Trained) => prepareClusterShares(model, tuples));

/** Does what reads the whole table, with pauses in which quicker queries are answered. */
export async function prepareEvidence(trained: Trained, cluster: number): Promise<void> {
  await preparation(trained);
  await setImmediate();
  membersOf(trained, cluster);
  await setImmediate();
}

export function membersInFrame(trained: Trained, cluster: number, frame: number | null) {
  const members = membersOf(trained, cluster);
  if (frame === null) return members;
  const inTable = trained.tuples.frames.indexOf(trained.model.frames[frame].name);
  return members.filter(({ row }) => trained.tuples.frame[row] === inTable);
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
  const { tuples } = trained;
  const { verb, frame, slot, concept } = narrowing;
  let members = membersInFrame(trained, cluster, frame);
  if (verb !== null) members = members.filter(({ row }) => tuples.verbs[tuples.verb[row]] === verb);
  if (frame !== null && slot !== null && concept !== null) {
    const sharesOf = headShares(trained.model, { cluster, frame, slot }, new Set([concept]));
    const byWord: number[] = [];
    const senseShare = (row: number) => {
      const word = tuples.heads[tuples.firstHead[row] + slot];
      return (byWord[word] ??= sharesOf(tuples.words[word]).get(concept) ?? 0);
    };
    members = members
      .map(({ row, share }) => ({ row, share: share * senseShare(row) }))
      .filter(({ share }) => share >= LEAST_SHARE);
  }
  return pageOfTuples(tuples, members, offset, limit);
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
