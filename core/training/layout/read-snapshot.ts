import type { NominalSlot, Slot } from '../../model/model.ts';
import type { Snapshot } from '../snapshot.ts';
import type { PanelLayout, SlotLayout } from './frame-layout.ts';
import type { Layout } from './layout.ts';
import { asFloats, joinStates, panelsOf, readState, WORDS } from './slot-state.ts';
import { readTable } from './table-layout.ts';

/** Copies the parameters out of the kernels' memory, between two iterations. */
export function readSnapshot(layout: Layout): Snapshot {
  const { index, arena, clusterCount } = layout;

  function readSlot({ indexed: { name, kind, words }, table, totals, panels }: SlotLayout): Slot {
    const observed = new Float64Array(totals.values().subarray(0, clusterCount));
    if (!table) return { kind: 'nominal', name, observed, ...readKept(layout, panels) };
    if (kind === 'ignored') return { kind, name, observed };
    return { kind: 'simple', name, observed, words, wordProb: readTable(table) };
  }

  const model = {
    clusterCount,
    clusterProb: new Float64Array(layout.clusterProb.values()),
    tokenCount: index.tokenCount,
    verbs: index.verbs,
    verbProb: readTable(layout.verbs),
    frames: layout.frames.map(({ indexed, slots }) => ({ name: indexed.name, slots: slots.map(readSlot) })),
    frameProb: readTable(layout.frameTable),
    prior: index.hierarchy && {
      hierarchy: index.hierarchy,
      edgeProb: new Float64Array(layout.prior.values()),
    },
  };
  return {
    model,
    resumeState: joinStates(
      layout.mixture.get('iterations'),
      panelsOf(layout).map((panel) => readState(arena, panel)),
    ),
  };
}

function readKept(
  layout: Layout,
  panels: PanelLayout[],
): Pick<NominalSlot, 'firstKept' | 'keptEdge' | 'keptProb'> {
  const { arena, clusterCount } = layout;
  const states = panels.map((panel) => readState(arena, panel));
  const firstKept = new Int32Array(clusterCount + 1);
  for (const { nodes, edges } of states) {
    for (let i = 0; i < edges.length; i += WORDS)
      firstKept[nodes[WORDS * (edges[i + 1] >> 1) + 1] + 1] += edges[i + 1] & 1;
  }
  for (let cluster = 0; cluster < clusterCount; cluster++) firstKept[cluster + 1] += firstKept[cluster];

  const keptEdge = new Int32Array(firstKept[clusterCount]);
  const keptProb = new Float64Array(keptEdge.length);
  const next = firstKept.slice();
  const prior = layout.prior.values();
  const { hierarchyEdges } = panels[0].graph;
  for (const { nodes, edges } of states) {
    const [alphas, thetas] = [asFloats(nodes), asFloats(edges)];
    // Normalised again in float64: a θ that float32 rounds to 1 would leave nothing for unseen nouns.
    const listedProb = new Float64Array(nodes.length / WORDS);
    const listedPrior = new Float64Array(listedProb.length);
    for (let i = 0; i < edges.length; i += WORDS) {
      listedProb[edges[i + 1] >> 1] += thetas[i + 2];
      listedPrior[edges[i + 1] >> 1] += prior[hierarchyEdges[edges[i]]];
    }
    for (let i = 0; i < edges.length; i += WORDS) {
      if (!(edges[i + 1] & 1)) continue;
      const node = edges[i + 1] >> 1;
      const at = next[nodes[WORDS * node + 1]]++;
      keptEdge[at] = hierarchyEdges[edges[i]];
      keptProb[at] =
        thetas[i + 2] / (listedProb[node] + alphas[WORDS * node + 2] * Math.max(1 - listedPrior[node], 0));
    }
  }
  return { firstKept, keptEdge, keptProb };
}
