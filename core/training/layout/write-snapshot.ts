import { UserError } from '../../base/user-error.ts';
import { indexOfEach } from '../../model/head-probs.ts';
import type { NominalSlot, Prior } from '../../model/model.ts';
import { type SlotNode, slotNodes } from '../../model/reach.ts';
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

  const modelSlots = new Map(model.frames.map(({ name, slots }) => [name, slots]));
  for (const frame of layout.frames) {
    frame.slots.forEach(({ indexed, table, panels }, position) => {
      const slot = modelSlots.get(frame.indexed.name)?.[position];
      if (table && slot?.kind === 'simple') write(table, indexed.words, slot.words, slot.wordProb);
      else if (table) write(table, indexed.words, [], new Float32Array());
      else if (model.prior && !resumeState) {
        for (const panel of panels)
          writeState(arena, panel, stateOf(panel, model.prior, slot?.kind === 'nominal' ? slot : null));
      }
    });
  }
  if (resumeState) writeResumeState(layout, resumeState);
}

function writeResumeState(layout: Layout, resumeState: Int32Array): void {
  const panels = panelsOf(layout);
  const states = splitStates(resumeState, panels);
  if (!states) {
    throw new UserError('This model cannot be trained further: its training state does not fit its tuples.');
  }
  panels.forEach((panel, i) => writeState(layout.arena, panel, states[i]));
}

type Listed = [key: number, owner: number, prob: number];

/** Lists the kept edges of a finished model, as far as they lead to the slot's nouns. */
function stateOf(
  { graph, firstCluster, endCluster }: PanelLayout,
  prior: Prior,
  slot: NominalSlot | null,
): PanelState {
  const found: { concept: number; cluster: number; node: SlotNode }[] = [];
  for (let cluster = firstCluster; cluster < endCluster; cluster++) {
    for (const [number, node] of slot ? slotNodes(prior, slot, cluster) : ROOT_ONLY) {
      const concept = positionIn(graph.concepts, number);
      if (concept >= 0) found.push({ concept, cluster, node });
    }
  }
  found.sort((a, b) => a.concept - b.concept);
  const edges = found.flatMap(({ node }, owner) =>
    Array.from(node.kept, ([edge, theta]): Listed => [
      positionIn(graph.hierarchyEdges, edge),
      2 * owner + 1,
      Math.max(theta, LEAST_THETA),
    ]),
  );
  return {
    nodes: packed(found.map(({ concept, cluster, node }) => [concept, cluster, node.alpha])),
    edges: packed(edges.filter(([edge]) => edge >= 0).sort(([a], [b]) => a - b)),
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

/** -1 where it is not among them. */
function positionIn(ascending: Int32Array, wanted: number): number {
  let low = 0;
  for (let high = ascending.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < wanted) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === wanted ? low : -1;
}
