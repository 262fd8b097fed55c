import { sum } from '../corpus/totals.ts';
import { lookUp } from '../hierarchy/look-up.ts';
import { sumsFor, type Walk } from '../model/walk.ts';
import { isConcept } from './items.ts';
import { plainFillers } from './plain/fillers.ts';
import type { Preference } from './preference.ts';
import { strengthOf, wordFillers } from './slot-labels.ts';
import type { SlotWords } from './slot-words.ts';
import { topConcepts } from './top-concepts.ts';
import { isVague } from './vague.ts';

/** In a reading's preference, its cluster's counts for this many heads beside the verb's own. */
const CLUSTER_HEADS = 3;
/** What names a reading has this many of the verb's own heads. */
const LEAST_HEADS = 2.5;
/** An edge with this count is the reading's own. */
const LEAST_OWN_COUNT = 0.25;

/** Counts heads at every node and edge above them. A noun is shared among its senses as the preference has it. */
export function countUpwards({ hierarchy, p }: Preference, heads: ReadonlyMap<string, number>) {
  const { firstIncoming, incomingEdges, edgeParent } = hierarchy;
  const counts = sumsFor(hierarchy).byNode;
  for (const [head, count] of heads) {
    const leaf = lookUp(hierarchy, head);
    if (leaf >= 0) counts.add(leaf, count);
  }
  // Parents are numbered before their children, so each node is complete when its turn comes.
  const flows: number[] = [];
  for (let node = counts.below(); node > 0; node = counts.below(node)) {
    const from = firstIncoming[node];
    const parents = firstIncoming[node + 1] - from;
    let total = 0;
    for (let at = 0; at < parents; at++)
      total += flows[at] = parents > 1 ? p.flow(incomingEdges[from + at]) : 1;
    const perFlow = counts.get(node) / total;
    for (let at = 0; at < parents; at++)
      counts.add(edgeParent[incomingEdges[from + at]], perFlow * flows[at] || 0);
  }
  const nodes = counts.keys;
  const atNode = counts.take();
  function atEdge(edge: number): number {
    const child = hierarchy.edgeChild[edge];
    const count = atNode.get(child);
    if (count === 0 || firstIncoming[child + 1] - firstIncoming[child] === 1) return count;
    return (count * p.flow(edge)) / p.reach(child) || 0;
  }
  return { nodes, atNode, atEdge, total: atNode.get(0) };
}

function blend(count: number | undefined, total: number, general: number): number {
  return ((count ?? 0) + CLUSTER_HEADS * general) / (total + CLUSTER_HEADS);
}

/** A cluster's preference in one verb's terms, and its fillers: the verb's heads, smoothed by the cluster's walk. */
export function attestedPreference(general: Preference, heads: Map<string, number>, leastShare: number) {
  const { hierarchy } = general;
  const { nodes, atNode, atEdge, total } = countUpwards(general, heads);
  const walk = (discount: number): Walk => {
    const less = (count: number) => Math.max(count - discount, 0);
    return {
      reach: (node) => blend(less(atNode.get(node)), total, general.p.reach(node)),
      flow: (edge) => blend(less(atEdge(edge)), total, general.p.flow(edge)),
    };
  };
  const kept = { has: (edge: number) => general.kept.has(edge) || atEdge(edge) >= LEAST_OWN_COUNT };

  const holding = (share: number) => (node: number) =>
    atNode.get(node) >= Math.max(LEAST_HEADS, total * share) && !isVague(hierarchy, node);
  // One token would otherwise name a small reading.
  const cautious = { ...general, p: walk(1) };
  let top = topConcepts(cautious).filter(holding(leastShare));
  if (top.length === 0) {
    // Parents are numbered before their children, so the last is a most specific one.
    const majority = nodes.filter((node) => isConcept(hierarchy, node)).filter(holding(1 / 2));
    top = majority.sort((a, b) => a - b).slice(-1);
  }
  return {
    takes: { ...general, kept, p: walk(0), top },
    fillers: total >= LEAST_HEADS ? plainFillers(hierarchy, heads) : [],
    strength: strengthOf(cautious, top),
  };
}

/** The same for a simple slot. */
export function attestedWords(general: SlotWords, heads: Map<string, number>) {
  const countOf = (word: string) => heads.get(word) ?? 0;
  const total = sum(general.words.map(countOf));
  const takes = { ...general, p: general.p.map((p, at) => blend(countOf(general.words[at]), total, p)) };
  const supported = takes.p.map((p, at) => (countOf(general.words[at]) >= LEAST_HEADS ? p : 0));
  return { takes, ...wordFillers({ ...general, p: supported }) };
}
