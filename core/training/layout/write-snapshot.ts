import { positionIn } from '../../base/binary-search.ts';
import { UserError } from '../../base/user-error.ts';
import { indexOfEach } from '../../model/head-probs.ts';
import { type SlotNode, slotNodes } from '../../model/kept-edges.ts';
import type { NominalSlot, Prior } from '../../model/model.ts';
import type { Snapshot } from '../snapshot.ts';
import type { PanelLayout } from './frame-layout.ts';
import type { Layout } from './layout.ts';
import { LEAST_CLUSTER_PROB, LEAST_THETA } from './records.ts';
import { asFloats, type PanelState, panelsOf, splitStates, WORDS, writeState } from './slot-state.ts';
import { type TableLayout, writeTable } from './table-layout.ts';

const ROOT_ONLY = new Map<number, SlotNode>([[0, { alpha: 1, kept: new Map() }]]);

/** Copies a model into the kernels' memory. Words are matched by name, so it may come from other tuples. */
export function writeSnapshot(layout: Layout, { model, resumeState }: Snapshot): void {
  const { index, arena } = layout;
  const write = (table: TableLayout, items: string[], modelItems: string[], probs: Float32Array) => {
    const numbers = indexOfEach(modelItems);
    writeTable(
      table,
      probs,
      items.map((item) => numbers.get(item)),
    );
  };
  const names = (frames: { name: string }[]) => frames.map(({ name }) => name);

  layout.clusterProb.values().set(model.clusterProb.map((p) => Math.max(p, LEAST_CLUSTER_PROB)));
  write(layout.verbs, index.verbs, model.verbs, model.verbProb);
  write(layout.frameTable, names(index.frames), names(model.frames), model.frameProb);
  if (model.prior) layout.prior.values().set(model.prior.edgeProb);

  const ownEstimates = resumeState instanceof Float32Array ? resumeState.values() : null;
  const modelSlots = new Map(model.frames.map(({ name, slots }) => [name, slots]));
  for (const frame of layout.frames) {
    frame.slots.forEach(({ indexed, table, panels }, position) => {
      const slot = modelSlots.get(frame.indexed.name)?.[position];
      if (table && slot?.kind === 'simple') write(table, indexed.words, slot.words, slot.wordProb);
      else if (table) write(table, indexed.words, [], new Float32Array());
      else if (model.prior && !(resumeState instanceof Int32Array)) {
        for (const panel of panels) {
          const nodes = nodesOf(panel, model.prior, slot?.kind === 'nominal' ? slot : null);
          writeState(arena, panel, stateOf(panel, nodes, ownEstimates));
        }
      }
    });
  }
  if (ownEstimates && !ownEstimates.next().done) throw misfit();
  if (resumeState instanceof Int32Array) writeResumeState(layout, resumeState);
}

function misfit(): UserError {
  return new UserError('This model cannot be trained further: its training state does not fit its tuples.');
}

function writeResumeState(layout: Layout, resumeState: Int32Array): void {
  const panels = panelsOf(layout);
  const states = splitStates(resumeState, panels);
  if (!states) throw misfit();
  layout.mixture.set({ iterations: resumeState[0] });
  panels.forEach((panel, i) => writeState(layout.arena, panel, states[i]));
}

interface PlacedNode extends SlotNode {
  concept: number;
  cluster: number;
}

/** The nodes of a finished model that lead to the slot's nouns, by cluster and concept. */
function nodesOf({ graph, firstCluster, endCluster }: PanelLayout, prior: Prior, slot: NominalSlot | null) {
  const nodes: PlacedNode[] = [];
  for (let cluster = firstCluster; cluster < endCluster; cluster++) {
    for (const [number, node] of slot ? slotNodes(prior, slot, cluster) : ROOT_ONLY) {
      const concept = positionIn(graph.concepts, number);
      if (concept >= 0) nodes.push({ ...node, concept, cluster });
    }
  }
  return nodes.sort((a, b) => a.cluster - b.cluster || a.concept - b.concept);
}

type Listed = [key: number, owner: number, prob: number];

/** Lists the kept edges, or all edges where each has an estimate of its own. */
function stateOf(
  { graph }: PanelLayout,
  nodes: PlacedNode[],
  ownEstimates: Iterator<number> | null,
): PanelState {
  const byConcept = [...nodes].sort((a, b) => a.concept - b.concept);
  const owners = new Map(byConcept.map((node, owner) => [node, owner]));
  const edges: Listed[] = [];
  for (const node of nodes) {
    for (let edge = graph.firstEdge[node.concept]; edge < graph.firstEdge[node.concept + 1]; edge++) {
      const kept = node.kept.get(graph.hierarchyEdges[edge]);
      const estimate = ownEstimates?.next();
      if (estimate?.done) throw misfit();
      const theta = estimate?.value ?? kept;
      if (theta === undefined) continue;
      edges.push([edge, 2 * owners.get(node)! + Number(kept !== undefined), Math.max(theta, LEAST_THETA)]);
    }
  }
  return {
    nodes: packed(byConcept.map(({ concept, cluster, alpha }) => [concept, cluster, alpha])),
    edges: packed(edges.sort((a, b) => a[0] - b[0])),
  };
}

function packed(list: Listed[]): Int32Array {
  const words = new Int32Array(WORDS * list.length);
  const probs = asFloats(words);
  list.forEach(([key, owner, prob], i) => {
    words[WORDS * i] = key;
    words[WORDS * i + 1] = owner;
    probs[WORDS * i + 2] = prob;
  });
  return words;
}
