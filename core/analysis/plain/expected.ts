import { addTo } from '../../base/tally.ts';
import type { Preference } from '../preference.ts';

const DRAWS = 400;

/** The nouns that a slot's walk expects among some hundreds: a systematic sample, which spares visiting the whole hierarchy. */
export function expectedHeads({ hierarchy, p }: Preference): Map<string, number> {
  const { conceptCount, firstEdge, edgeChild, words } = hierarchy;
  const heads = new Map<string, number>();
  // The walks lie side by side along a line of length DRAWS, and one is drawn in the middle of each unit.
  const waiting = [{ node: 0, start: 0.5, width: DRAWS }];
  for (let next; (next = waiting.pop());) {
    const { node, width } = next;
    if (node >= conceptCount) {
      addTo(heads, words[node - conceptCount], Math.max(width, 1));
      continue;
    }
    const perFlow = width / p.reach(node);
    for (let edge = firstEdge[node], { start } = next; edge < firstEdge[node + 1]; edge++) {
      const part = p.flow(edge) * perFlow;
      if (Math.floor(start + part) > Math.floor(start))
        waiting.push({ node: edgeChild[edge], start, width: part });
      start += part;
    }
  }
  return heads;
}
