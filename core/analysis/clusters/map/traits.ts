import { cached } from '../../../base/cached.ts';
import { addTo } from '../../../base/tally.ts';
import { isSubject } from '../../../corpus/slot-names.ts';
import { inCluster } from '../../../model/joint.ts';
import type { Model } from '../../../model/model.ts';
import { score } from '../../../model/scores.ts';
import { rankFrames } from '../../frames.ts';
import { highest } from '../../highest.ts';
import { normalised } from '../../mixture.ts';
import { mixedPreference, type Preference } from '../../preference.ts';
import { constructionShares } from '../constructions.ts';

const FRAMES = { most: 2, least: 0.15 };
const MOST_SLOT_FRAMES = 12;
const MOST_WORDS = 30;
/** A concept with less of its slots does not bear on kinship. */
const LEAST_MASS = 0.04;

/** What a cluster is like, as far as its place on the map goes. */
export interface Traits {
  /** p(c) */
  probability: number;
  /** p(construction | c) */
  constructions: Map<string, number>;
  /** What its subjects are, and what its other slots take together. Null where it has no such nominal slot. */
  subjects: Preference | null;
  complements: Preference | null;
  /** A vector of length 1. The product of two is their kinship. */
  vector: Map<string, number>;
}

/** The skew of each concept that has a good part of a preference. High and low ones count alike, so near concepts make near kin. */
function skews({ hierarchy, p, q }: Preference): Map<string, number> {
  const { firstEdge, edgeChild, conceptCount } = hierarchy;
  const found = new Map<string, number>();
  const heavy = new Set([0]);
  for (const concept of heavy) {
    found.set(String(concept), Math.max(score('skew', p.reach(concept), q.reach(concept)), 0));
    for (let edge = firstEdge[concept]; edge < firstEdge[concept + 1]; edge++)
      if (edgeChild[edge] < conceptCount && p.flow(edge) >= LEAST_MASS) heavy.add(edgeChild[edge]);
  }
  return found;
}

function traitsOf(model: Model, cluster: number): Traits {
  const { prior, clusterCount } = model;
  const constructions = constructionShares(model, cluster);
  const [slots, words] = [0, 0].map(() => new Map<string, number>());
  const parts = { subjects: [], complements: [] } as Record<
    'subjects' | 'complements',
    Parameters<typeof mixedPreference>[1]
  >;
  rankFrames(model, cluster, MOST_SLOT_FRAMES).forEach(({ frame, probability: weight }, rank) => {
    for (const slot of model.frames[frame].slots) {
      if (!isSubject(slot.name)) addTo(slots, slot.name, weight);
      if (rank > 0 && (rank >= FRAMES.most || weight < FRAMES.least)) continue;
      if (slot.kind === 'nominal')
        parts[isSubject(slot.name) ? 'subjects' : 'complements'].push({ slot, cluster, weight });
      if (slot.kind !== 'simple') continue;
      const probs = Float32Array.from(slot.words, (_, word) => slot.wordProb[word * clusterCount + cluster]);
      for (const word of highest(probs, MOST_WORDS)) addTo(words, slot.words[word], weight * probs[word]);
    }
  });
  const [subjects, complements] = [parts.subjects, parts.complements].map((own) =>
    prior && own.length > 0 ? mixedPreference(prior, normalised(own)) : null,
  );
  const verbs = inCluster(model, 'verbs', cluster);
  const vector = joined([
    [0.38, constructions],
    [0.08, slots],
    [0.12, subjects && skews(subjects)],
    [0.33, complements ? skews(complements) : words],
    [0.09, new Map(highest(verbs, MOST_WORDS).map((verb) => [String(verb), verbs[verb]]))],
  ]);
  return { probability: model.clusterProb[cluster], constructions, subjects, complements, vector };
}

/** Roots of shares, so that the product of two vectors is the weighted sum of the parts' Bhattacharyya coefficients. */
function joined(parts: [weight: number, amounts: Map<string, number> | null][]): Map<string, number> {
  const vector = new Map<string, number>();
  parts.forEach(([weight, amounts], part) => {
    const total = [...(amounts?.values() ?? [])].reduce((a, b) => a + b, 0);
    // Two clusters that both lack a part are alike in that.
    if (!amounts || total === 0) vector.set(`${part}`, Math.sqrt(weight));
    else
      for (const [key, amount] of amounts)
        if (amount > total / 500) vector.set(`${part} ${key}`, Math.sqrt((weight * amount) / total));
  });
  return vector;
}

/** [cluster] */
export const clusterTraits = cached(1, (model: Model) =>
  Array.from(model.clusterProb, (_, cluster) => traitsOf(model, cluster)),
);
