import { largestFirst } from '../../base/tally.ts';
import { sum } from '../../corpus/totals.ts';
import { frameWeight, overVerbs } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import { observedHeads, type SlotAddress } from '../frames.ts';
import { highest } from '../highest.ts';
import { placesOf } from '../scope.ts';
import type { Cells } from './association.ts';

export const MOST_VERBS = 100;
const MOST_CLUSTERS = 12;
const LEAST_SHARE = 0.01;
/** A slot with less of the occurrences, expected and observed, is not searched for verbs. */
const LEAST_SLOT_SHARE = 0.002;

export interface SelectingVerb {
  verb: string;
  /** Null on a frame's page. */
  slot: string | null;
  /** Null where the run holds no tuples. */
  observed: number | null;
  /** p(noun or concept | verb, slot), or p(frame | verb). */
  probability: number;
  /** Against the same probability over all verbs. */
  lift: number;
  /** On the page of a frame that was observed: the 2×2 table of verb and frame, and its G². */
  cells?: Cells;
  g2?: number;
}

export interface SelectingCluster {
  cluster: number;
  frame: number;
  /** Null on a frame's page. */
  slot: { index: number; name: string } | null;
  /** Of all expected occurrences. */
  share: number;
}

/** What takes a noun, concept or frame. */
export interface Selectors {
  /** The most strongly associated first. */
  verbs: SelectingVerb[];
  slots: { slot: string; share: number }[];
  clusters: SelectingCluster[];
}

/**
 * Local mutual information, s·log(s / overall), where s is the mean of a verb's expected and observed
 * shares of something's occurrences. The observed one is NaN where there are none.
 */
export function association(expected: number, observed: number, overall: number): number {
  const share = Number.isNaN(observed) ? expected : (expected + observed) / 2;
  return share * Math.log(share / overall);
}

/** `passing` gives p(noun or concept | c, f, i) by cluster. `observed` is by slot and verb. */
export function selectorsOf(
  model: Model,
  passing: (frame: number, slot: number) => ArrayLike<number> | null,
  observed: Map<string, Map<string, number>> | null,
): Selectors {
  const places: (SlotAddress & { name: string; count: number })[] = [];
  const slotCounts = new Map<string, number>();
  const names = new Set(model.frames.flatMap(({ slots }) => slots.map(({ name }) => name)));
  const bySlot = [...names].map((name) => {
    const [takes, has] = [0, 0].map(() => new Float64Array(model.clusterCount));
    let expected = 0;
    for (const place of placesOf(model, { slot: name })) {
      const probs = passing(place.frame, place.slot);
      for (let cluster = 0; cluster < model.clusterCount; cluster++) {
        const weight = frameWeight(model, cluster, place.frame);
        has[cluster] += weight;
        if (!probs) continue;
        takes[cluster] += weight * probs[cluster];
        const count = (observedHeads(model, { ...place, cluster }) ?? weight) * probs[cluster];
        expected += count;
        // No lighter one can have its share of the total.
        if (count >= expected * LEAST_SHARE) places.push({ ...place, cluster, name, count });
      }
    }
    if (expected > 0) slotCounts.set(name, expected);
    return { name, takes, has };
  });
  const expectedTotal = sum([...slotCounts.values()]);
  const slotsInATuple = sum(bySlot.map(({ has }) => sum(has)));
  const observedTotal = sum([...(observed?.values() ?? [])].flatMap((counts) => [...counts.values()]));

  const isTelling = (slot: string) =>
    slotCounts.get(slot)! >= expectedTotal * LEAST_SLOT_SHARE ||
    sum([...(observed?.get(slot)?.values() ?? [])]) > observedTotal * LEAST_SLOT_SHARE;

  const verbs = bySlot
    .filter(({ name }) => slotCounts.get(name) && isTelling(name))
    .flatMap(({ name, takes, has }) => {
      const [joint, base] = [overVerbs(model, takes), overVerbs(model, has)];
      const countOf = (verb: number) => observed?.get(name)?.get(model.verbs[verb]) ?? 0;
      const toShare = slotCounts.get(name)! / expectedTotal / sum(takes);
      const order = joint.map((p, verb) =>
        association(p * toShare, countOf(verb) / observedTotal, base[verb] / slotsInATuple),
      );
      return highest(order, MOST_VERBS).map((verb) => {
        const probability = joint[verb] / base[verb];
        const lift = probability / (sum(takes) / sum(has));
        const row = {
          verb: model.verbs[verb],
          slot: name,
          observed: observed && countOf(verb),
          probability,
          lift,
        };
        return { row, order: order[verb] };
      });
    })
    .sort((a, b) => b.order - a.order);

  return {
    verbs: verbs.slice(0, MOST_VERBS).map(({ row }) => row),
    slots: largestFirst(slotCounts)
      .map(([slot, count]) => ({ slot, share: count / expectedTotal }))
      .filter(({ share }) => share >= LEAST_SHARE),
    clusters: mainClusters(
      places.map(({ cluster, frame, slot, name, count }) => ({
        cluster,
        frame,
        slot: { index: slot, name },
        share: count / expectedTotal,
      })),
    ),
  };
}

export function mainClusters(all: SelectingCluster[]): SelectingCluster[] {
  const shares = all.map(({ share }) => (share >= LEAST_SHARE ? share : NaN));
  return highest(shares, MOST_CLUSTERS).map((at) => all[at]);
}
