import { buildHierarchy } from '../../hierarchy/build.ts';
import { edgesIntoNode } from '../../hierarchy/edges.ts';
import type { Hierarchy } from '../../hierarchy/hierarchy.ts';
import { BUNDLED_WORDNET_ID, bundledWordNet } from '../../hierarchy/wordnet.ts';
import type { Prior } from '../../model/model.ts';
import { damaged } from '../validate.ts';

/** A step from a concept to a concept or a word, by the hierarchy's own names. */
export interface Step {
  parent: string;
  toWord: boolean;
  child: string;
  probability: number;
}

export interface PriorParts {
  identity: { id: string; name: string; language: string } | null;
  steps: Step[];
  conceptNames: Map<string, string>;
  glosses: Map<string, string>;
  /** By `senseKey`. */
  ranks: Map<string, number>;
}

export const senseKey = (concept: string, word: string) => `${concept}\t${word}`;

/** The a-priori model that a file's transitions describe, and the way from a step to its edge in it. */
export function assemblePrior(parts: PriorParts): { prior: Prior; edgeOf: (step: Step) => number } | null {
  if (!parts.identity) return null;
  const { id, name, language } = parts.identity;
  const hierarchy =
    id === BUNDLED_WORDNET_ID
      ? bundledWordNet()
      : buildHierarchy({ name, language, concepts: conceptsOf(parts) }).hierarchy;
  if (hierarchy.senseRank.includes(0)) throw damaged('a sense has no rank from 1');
  const edgeOf = edgeFinder(hierarchy);
  const edgeProb = new Float64Array(hierarchy.edgeChild.length).fill(NaN);
  for (const step of parts.steps) edgeProb[edgeOf(step)] = step.probability;
  return { prior: { hierarchy, edgeProb }, edgeOf };
}

function conceptsOf({ steps, conceptNames, glosses, ranks }: PriorParts) {
  const concepts = new Map(
    Array.from(conceptNames, ([id, name]) => {
      const children: string[] = [];
      const words: { word: string; rank: number }[] = [];
      return [id, { id, name, gloss: glosses.get(id) ?? '', children, words }];
    }),
  );
  for (const { parent, toWord, child } of steps) {
    const concept = concepts.get(parent)!;
    if (toWord) concept.words.push({ word: child, rank: ranks.get(senseKey(parent, child)) ?? 1 });
    else concept.children.push(child);
  }
  return [...concepts.values()];
}

function edgeFinder(hierarchy: Hierarchy): (step: Step) => number {
  const { conceptCount, conceptIds, words, edgeParent } = hierarchy;
  const concepts = new Map(conceptIds.map((id, concept) => [id, concept]));
  const leaves = new Map(words.map((word, index) => [word, conceptCount + index]));
  return ({ parent, toWord, child }) => {
    const node = (toWord ? leaves : concepts).get(child) ?? 0;
    const edge = edgesIntoNode(hierarchy, node).find((each) => conceptIds[edgeParent[each]] === parent);
    if (edge !== undefined) return edge;
    throw damaged(`its hierarchy has no link from ${parent} to ${child}`);
  };
}
