import { forEachKeeper } from './kept-edges.ts';
import type { NominalSlot, Prior } from './model.ts';
import type { RowPool } from './row-pool.ts';

/** [cluster] Σi weights[i] · rows[i]. A caller that needs only a few clusters adds up only those. */
export interface WeightedRows {
  rows: (Float32Array | Float64Array)[];
  weights: number[];
}

/** The mass that reaches a node, with one number for each cluster. */
interface Mass {
  /** Still in the slot model; null where no cluster keeps an edge from the node. */
  own: Float64Array | null;
  /** In the a-priori model. */
  backedOff: Float64Array;
  /** What takes an edge that is not kept, for each unit of the edge's b. */
  spill: Float64Array;
}

/** A cluster, its value, the next cluster, and so on. */
type ByCluster = Map<number, number[]>;

/** What the clusters of a slot keep: θ by edge, and α by node. */
interface Kept {
  prior: Prior;
  thetas: ByCluster;
  alphas: ByCluster;
}

const keptBySlot = new WeakMap<NominalSlot, Kept>();

function keptIn(prior: Prior, slot: NominalSlot): Kept {
  const known = keptBySlot.get(slot);
  if (known?.prior === prior) return known;
  const kept: Kept = { prior, thetas: new Map(), alphas: new Map() };
  for (let cluster = 0; cluster < slot.firstKept.length - 1; cluster++) {
    forEachKeeper(prior, slot, cluster, (node, alpha, from, to) => {
      append(kept.alphas, node, cluster, alpha);
      for (let i = from; i < to; i++) append(kept.thetas, slot.keptEdge[i], cluster, slot.keptProb[i]);
    });
  }
  keptBySlot.set(slot, kept);
  return kept;
}

function append(lists: ByCluster, key: number, cluster: number, value: number): void {
  if (!lists.get(key)?.push(cluster, value)) lists.set(key, [cluster, value]);
}

/**
 * p(noun | c, f, i) in one slot for all clusters at once. Most concepts have one parent, by an edge that no
 * cluster keeps, and only scale what it spills. The others are junctions, and each is worked out once.
 */
export class NounProbs {
  readonly #prior: Prior;
  readonly #kept: Kept;
  readonly #pool: RowPool;
  readonly #masses = new Map<number, Mass>();

  constructor(prior: Prior, slot: NominalSlot, pool: RowPool) {
    this.#prior = prior;
    this.#kept = keptIn(prior, slot);
    this.#pool = pool;
    this.#masses.set(0, this.#mass(0, this.#pool.take().fill(1), this.#pool.take()));
  }

  of(leaf: number): WeightedRows {
    const { firstIncoming, incomingEdges } = this.#prior.hierarchy;
    const probs: WeightedRows = { rows: [], weights: [] };
    for (let i = firstIncoming[leaf]; i < firstIncoming[leaf + 1]; i++) {
      if (this.#kept.thetas.has(incomingEdges[i])) return { rows: [this.#massAt(leaf).spill], weights: [1] };
      const { junction, b } = this.#climb(incomingEdges[i]);
      const { spill } = this.#massAt(junction);
      const at = probs.rows.indexOf(spill);
      if (at < 0) probs.weights[probs.rows.push(spill) - 1] = b;
      else probs.weights[at] += b;
    }
    return probs;
  }

  /** The nearest junction above an edge, and the a-priori probability of the way from there to the edge's end. */
  #climb(edge: number): { junction: number; b: number } {
    const { firstIncoming, incomingEdges, edgeParent } = this.#prior.hierarchy;
    for (let b = this.#prior.edgeProb[edge]; ; b *= this.#prior.edgeProb[edge]) {
      const junction = edgeParent[edge];
      edge = incomingEdges[firstIncoming[junction]];
      const hasOneParent = firstIncoming[junction + 1] - firstIncoming[junction] === 1;
      if (!hasOneParent || this.#kept.thetas.has(edge)) return { junction, b };
    }
  }

  /** It does not recurse: hierarchies can be deep. */
  #massAt(wanted: number): Mass {
    const known = this.#masses.get(wanted);
    if (known) return known;
    const { firstIncoming, incomingEdges } = this.#prior.hierarchy;
    for (const waiting = [wanted]; waiting.length > 0;) {
      const before = waiting.length;
      const node = waiting[before - 1];
      for (let i = firstIncoming[node]; i < firstIncoming[node + 1]; i++) {
        const { junction } = this.#climb(incomingEdges[i]);
        if (!this.#masses.has(junction)) waiting.push(junction);
      }
      if (waiting.length === before && !this.#masses.has(waiting.pop()!))
        this.#masses.set(node, this.#arrive(node));
    }
    return this.#masses.get(wanted)!;
  }

  #arrive(node: number): Mass {
    const { firstIncoming, incomingEdges } = this.#prior.hierarchy;
    const backedOff = this.#pool.take();
    let own: Float64Array | null = null;
    for (let i = firstIncoming[node]; i < firstIncoming[node + 1]; i++) {
      const { junction, b } = this.#climb(incomingEdges[i]);
      const parent = this.#masses.get(junction)!;
      const { spill } = parent;
      const thetas = this.#kept.thetas.get(incomingEdges[i]);
      let cluster = 0;
      if (thetas && parent.own) {
        // Where no cluster keeps an edge further down, all mass spills alike.
        const inside = this.#kept.alphas.has(node) ? (own ??= this.#pool.take()) : backedOff;
        for (let at = 0; at < thetas.length; at += 2, cluster++) {
          for (; cluster < thetas[at]; cluster++) backedOff[cluster] += b * spill[cluster];
          inside[cluster] += parent.own[cluster] * thetas[at + 1];
          backedOff[cluster] += b * parent.backedOff[cluster];
        }
      }
      for (; cluster < backedOff.length; cluster++) backedOff[cluster] += b * spill[cluster];
    }
    return this.#mass(node, own, backedOff);
  }

  #mass(node: number, own: Float64Array | null, backedOff: Float64Array): Mass {
    if (!own) return { own, backedOff, spill: backedOff };
    const spill = this.#pool.take();
    for (let cluster = 0; cluster < spill.length; cluster++)
      spill[cluster] = backedOff[cluster] + own[cluster];
    const alphas = this.#kept.alphas.get(node) ?? [];
    for (let at = 0; at < alphas.length; at += 2) {
      const cluster = alphas[at];
      spill[cluster] = backedOff[cluster] + alphas[at + 1] * own[cluster];
    }
    return { own, backedOff, spill };
  }
}
