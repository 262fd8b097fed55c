import type { Hierarchy } from '../hierarchy/hierarchy.ts';
import { score } from '../model/scores.ts';
import { childrenOf, isConcept, parentsOf, withAncestors } from './items.ts';
import type { Preference } from './preference.ts';

/** In bits. A slot whose best skew is lower prefers nothing worth a name. */
const LEAST_SKEW = 0.05;
const START_SHARE = 1 / 2;
const CHILD_SHARE = 1 / 5;
const HELD_SHARE = 0.6;
/** A child with this share of its parent's skew is the same preference under a better name. */
const HEIR_SHARE = 0.8;
const EVEN_SHARE = 0.9;
export const NEARLY_ALL = 0.85;
/** A concept with this much of the prior is too broad to be a good name. */
export const BROAD_PRIOR = 0.2;
/** No skew exceeds p·log2(10). The search leaves room for a concept that gathers its mass over four paths. */
const LEAST_FLOW_FOR_EACH_BIT = 1 / Math.log2(10) / 4;

export function skewOf({ p, q }: Preference, concept: number): number {
  return score('skew', p.reach(concept), q.reach(concept));
}

/**
 * The most specific concepts that hold a slot's preference, best skew first, and none above another.
 * It starts at the highest concepts with half the slot's best skew, and steps down to the children with
 * a fifth of it for as long as they together hold 60% of their parent's.
 */
export function topConcepts(preference: Preference): number[] {
  const { hierarchy } = preference;
  const skew = (concept: number) => skewOf(preference, concept);

  const { heavy, strong, best } = strongConcepts(preference);
  const notable = heavy.filter((concept) => skew(concept) >= best * CHILD_SHARE);

  const reached = new Set(highestOf(hierarchy, strong));
  for (const concept of reached) {
    const least = Math.min(best * CHILD_SHARE, skew(concept) * HEIR_SHARE);
    const children = childrenOf(hierarchy, concept).filter(
      (child) => isConcept(hierarchy, child) && skew(child) >= least,
    );
    const held = children.reduce((sum, child) => sum + skew(child), 0);
    if (held < skew(concept) * HELD_SHARE) continue;
    if (splitsEvenly(preference, concept, children) && !meetIn(hierarchy, children, notable)) continue;
    for (const child of children) reached.add(child);
  }
  const above = withAncestors(
    hierarchy,
    [...reached].flatMap((concept) => parentsOf(hierarchy, concept)),
  );
  return [...reached].filter((concept) => !above.has(concept)).sort((a, b) => skew(b) - skew(a));
}

/**
 * Whether a concept holds nearly the whole slot, and its other children are preferred about as much as
 * these. It is then the better name: FOOD, not BAKED GOODS and MEAT.
 */
function splitsEvenly({ p, q }: Preference, concept: number, children: number[]): boolean {
  const [inSlot, aPriori] = [p, q].map(
    (walk) => 1 - children.reduce((sum, child) => sum + walk.reach(child), 0) / walk.reach(concept),
  );
  const namesSlot = p.reach(concept) >= NEARLY_ALL && q.reach(concept) < BROAD_PRIOR;
  return namesSlot && children.length > 1 && inSlot >= aPriori * EVEN_SHARE - 1e-9;
}

/** Whether two of the children are only two ways to one of the concepts, as to WHEELED VEHICLE. */
function meetIn(hierarchy: Hierarchy, children: number[], concepts: number[]): boolean {
  return concepts.some((concept) => {
    const above = withAncestors(hierarchy, [concept]);
    return children.filter((child) => above.has(child)).length > 1;
  });
}

/** Those that lie below none of the others. */
function highestOf(hierarchy: Hierarchy, concepts: number[]): number[] {
  const given = new Set(concepts);
  const below = new Set<number>();
  for (const concept of [...withAncestors(hierarchy, concepts)].sort((a, b) => a - b)) {
    if (parentsOf(hierarchy, concept).some((parent) => given.has(parent) || below.has(parent)))
      below.add(concept);
  }
  return concepts.filter((concept) => !below.has(concept));
}

/** The concepts with half the best skew. Only heavy edges can lead to one. */
function strongConcepts(preference: Preference) {
  const { hierarchy, p } = preference;
  const { firstEdge, edgeChild } = hierarchy;
  const heavy = new Set([0]);
  let best = 0;
  for (const concept of heavy) {
    best = Math.max(best, skewOf(preference, concept));
    const leastFlow = Math.max(best, LEAST_SKEW) * START_SHARE * LEAST_FLOW_FOR_EACH_BIT;
    for (let edge = firstEdge[concept]; edge < firstEdge[concept + 1]; edge++) {
      if (isConcept(hierarchy, edgeChild[edge]) && p.flow(edge) >= leastFlow) heavy.add(edgeChild[edge]);
    }
  }
  const isStrong = (concept: number) =>
    best >= LEAST_SKEW && skewOf(preference, concept) >= best * START_SHARE;
  return { best, heavy: [...heavy], strong: [...heavy].filter(isStrong) };
}
