import type { BuiltHierarchy } from '../build.ts';
import { bundledWordNet } from '../wordnet.ts';

/** The interlingual index numbers the nouns of WordNet 3.0 from here, in the order of their offsets. */
const FIRST_NOUN_ILI = 35545;

/** Links a wordnet with a graph of its own to WordNet 3.0: by each concept's interlingual index, or else by its gloss. */
export function linkToWordNet(built: BuiltHierarchy, ilis = new Map<string, string>()): BuiltHierarchy {
  const { hierarchy } = built;
  const wordNet = bundledWordNet();
  const offsets = Int32Array.from(wordNet.conceptIds, (id) => parseInt(id, 10));
  const byGloss = new Map<string, number>();
  wordNet.glosses.forEach((gloss, at) => byGloss.set(gloss, byGloss.has(gloss) ? 0 : offsets[at]));
  offsets.sort();
  const wordNetOffsets = Int32Array.from(hierarchy.conceptIds, (id, concept) => {
    const ili = Number(/^i(\d+)$/.exec(ilis.get(id) ?? '')?.[1]);
    return offsets[ili - FIRST_NOUN_ILI] ?? byGloss.get(hierarchy.glosses[concept]) ?? 0;
  });
  return { ...built, hierarchy: { ...hierarchy, wordNetOffsets } };
}
