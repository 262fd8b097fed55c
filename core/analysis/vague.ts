import { cached } from '../base/cached.ts';
import type { Hierarchy } from '../hierarchy/hierarchy.ts';

/** A concept with more of the hierarchy below it names nothing. */
const VAGUE = { share: 0.2, senses: 1000 };

/** [concept] The word senses below it, counted along first parents. */
const breadths = cached(
  1,
  ({ conceptCount, edgeParent, edgeChild, firstIncoming, incomingEdges }: Hierarchy) => {
    const senses = new Int32Array(conceptCount);
    for (let edge = edgeChild.length - 1; edge >= 0; edge--) {
      const child = edgeChild[edge];
      if (child >= conceptCount) senses[edgeParent[edge]]++;
      else if (incomingEdges[firstIncoming[child]] === edge) senses[edgeParent[edge]] += senses[child];
    }
    return senses;
  },
);

/** Such as ABSTRACTION or WHOLE. The a-priori model cannot tell: PERSON has as much of it. */
export function isVague(hierarchy: Hierarchy, concept: number): boolean {
  const senses = breadths(hierarchy);
  return concept === 0 || senses[concept] > Math.max(senses[0] * VAGUE.share, VAGUE.senses);
}
