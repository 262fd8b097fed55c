import { edgesIntoNode } from '../../hierarchy/edges.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import type { Walk } from '../../model/walk.ts';
import { childrenOf, isConcept, nameOf } from '../items.ts';
import { likeliestPath } from '../preference.ts';

export interface ConceptRef {
  /** Its identifier in the wordnet. */
  id: string;
  name: string;
}

export interface Sense extends ConceptRef {
  gloss: string;
  /** The words that the concept holds itself. */
  words: string[];
  /** The likeliest way to it, from below the root down to its parent. */
  path: ConceptRef[];
}

export function conceptRef({ conceptIds, conceptNames }: Hierarchy, concept: number): ConceptRef {
  return { id: conceptIds[concept], name: conceptNames[concept] };
}

export function describeConcept(hierarchy: Hierarchy, walk: Walk, concept: number): Sense {
  return {
    ...conceptRef(hierarchy, concept),
    gloss: hierarchy.glosses[concept],
    words: childrenOf(hierarchy, concept)
      .filter((child) => !isConcept(hierarchy, child))
      .map((child) => nameOf(hierarchy, child)),
    path: likeliestPath(hierarchy, walk, concept)
      .slice(1, -1)
      .map((above) => conceptRef(hierarchy, above)),
  };
}

/** A word's senses, each with its share of the walks that reach the word. The likeliest first, and then in the wordnet's order. */
export function sensesOf(hierarchy: Hierarchy, walk: Walk, leaf: number): (Sense & { share: number })[] {
  return edgesIntoNode(hierarchy, leaf)
    .sort((a, b) => hierarchy.senseRank[a] - hierarchy.senseRank[b])
    .map((edge) => ({
      ...describeConcept(hierarchy, walk, hierarchy.edgeParent[edge]),
      share: walk.flow(edge) / walk.reach(leaf) || 0,
    }))
    .sort((a, b) => Math.round(1000 * b.share) - Math.round(1000 * a.share));
}
