import { sum } from '../../../corpus/totals.ts';
import { edgesIntoNode } from '../../../hierarchy/edges.ts';
import type { Hierarchy } from '../../../hierarchy/hierarchy.ts';
import { lookUp } from '../../../hierarchy/look-up.ts';
import { canonicalWord } from '../../../hierarchy/words.ts';
import { clusterShares, verbNumbers } from '../../../model/joint.ts';
import type { Model } from '../../../model/model.ts';
import { parentsOf, withAncestors } from '../../items.ts';
import { anchorsOf } from '../../plain/types.ts';
import { clusterTraits } from './traits.ts';

const LEAST_MEMBERSHIP = 0.03;
/** A cluster takes a concept that has a third of a slot; or that has a fiftieth, if that is several times its due. */
const TAKES = { surely: 1 / 3, least: 0.02, lift: 4 };

export interface FoundCluster {
  cluster: number;
  /** p(c|v) where the text is a verb of the cluster, and else 0. */
  ofVerb: number;
  /** Where the text is a concept that the cluster takes, its share of the subjects or of the other slots, and else 0. */
  ofSlot: number;
  isSubject: boolean;
}

/** Those of a plain type, or else the first senses of a noun. None lies below another. */
function conceptsCalled(hierarchy: Hierarchy, text: string): number[] {
  const leaf = lookUp(hierarchy, canonicalWord(text));
  const senses =
    leaf < 0 ? [] : edgesIntoNode(hierarchy, leaf).filter((edge) => hierarchy.senseRank[edge] === 1);
  const anchors = [...anchorsOf(hierarchy)].flatMap(([concept, { name }]) =>
    name === text.toLowerCase() ? concept : [],
  );
  const concepts = anchors.length > 0 ? anchors : senses.map((edge) => hierarchy.edgeParent[edge]);
  return concepts.filter((concept) => {
    const above = withAncestors(hierarchy, parentsOf(hierarchy, concept));
    return !concepts.some((other) => above.has(other));
  });
}

/** The clusters of a verb, and those that take a type, concept or noun. A text may be both. */
export function findClusters(model: Model, typed: string): FoundCluster[] {
  const text = typed.trim();
  const verb =
    verbNumbers(model).get(canonicalWord(text)) ?? verbNumbers(model).get(canonicalWord(text).toLowerCase());
  const memberships = verb === undefined ? null : clusterShares(model, verb);
  const concepts = model.prior ? conceptsCalled(model.prior.hierarchy, text) : [];
  return clusterTraits(model).flatMap(({ subjects, complements }, cluster) => {
    const [asSubject, asOther] = [subjects, complements].map((preference) => {
      if (!preference) return 0;
      const [p, q] = [preference.p, preference.q].map((walk) =>
        Math.min(sum(concepts.map((concept) => walk.reach(concept))), 1),
      );
      return p >= TAKES.surely || (p >= TAKES.least && p >= q * TAKES.lift) ? p : 0;
    });
    const ofVerb = memberships && memberships[cluster] >= LEAST_MEMBERSHIP ? memberships[cluster] : 0;
    const ofSlot = Math.max(asSubject, asOther);
    return ofVerb + ofSlot > 0 ? { cluster, ofVerb, ofSlot, isSubject: asSubject > asOther } : [];
  });
}
