/** A row holds one float32 for each of some clusters, its lanes. It is padded to blocks of this many: cache lines. */
export const LANES = 16;
export const BLOCK_BYTES = LANES * 4;
/** The least probability in a table: just inside float32's normal range. */
export const TABLE_FLOOR = 2 ** -120;
/** Far below any trained p(c). An exact 0 would make a pin to the cluster undefined. */
export const LEAST_CLUSTER_PROB = 1e-100;
/** The least θ. The kernels take 0 for an edge that is not listed. */
export const LEAST_THETA = 1e-30;

/**
 * The records through which kernels find their arrays. The build turns this table into AssemblyScript
 * classes, so both sides agree. `usize` is an address, and a record's name is the address of one.
 * Kernels set the fields that are marked "Set".
 */
export const RECORDS = {
  /** Memory that grows with what it must hold. */
  Room: { address: 'usize', capacity: 'usize' },
  /** A distribution over items for each cluster: verbs, frames, or the words of a simple slot. */
  Table: {
    itemCount: 'i32',
    rowBytes: 'usize',
    /** [item] rows over all clusters. They hold counts until they are estimated. */
    rows: 'usize',
    /** f32 [item] */
    pseudoCounts: 'usize',
    /** f64 [cluster] Set: the expected counts. */
    totals: 'usize',
    pseudoTotal: 'f64',
  },
  /** See `Tuning`. Flags are 0 or 1. */
  Rules: {
    prunesNodes: 'i32',
    wholeFlow: 'i32',
    keepsEstimates: 'i32',
    fixedPrecision: 'i32',
    slotSmoothing: 'f64',
    minNodeCount: 'f32',
    minEdgeCount: 'f32',
    mdlWeight: 'f32',
    leastFrameShare: 'f32',
    leastVerbShare: 'f32',
    leastVerbCount: 'f32',
    leastHeadShare: 'f32',
    leastNounCount: 'f32',
    leastConceptCount: 'f32',
    leastListedCount: 'f32',
    iterationsHeld: 'i32',
  },
  /** What all frames share. */
  Mixture: {
    rules: 'Rules',
    /** How many are done. */
    iterations: 'i32',
    clusterCount: 'i32',
    /** f64 [cluster] */
    clusterProb: 'usize',
    verbs: 'Table',
    frames: 'Table',
    /** f64 [edge of the hierarchy] b */
    prior: 'usize',
    /** f32 [edge of the hierarchy] Only for node pruning: the child's share of the training nouns below the parent. */
    nounShares: 'usize',
    shardCount: 'i32',
    /** Shard [shard] */
    shards: 'usize',
    /** [verb] rows of expected counts, before any are shared. */
    verbCounts: 'usize',
    /** f32 [verb] */
    verbTokens: 'usize',
    /** f32 [verb] The part of its counts that goes to kindred clusters. 0 where the method shares none. */
    sharedParts: 'usize',
    /** VerbCount: those large enough to share. */
    sharedCounts: 'Room',
    /** Set */
    sharedLength: 'i32',
    /** f32 [cluster] Set: the sum of those. */
    sharedTotals: 'usize',
  },
  /** Some clusters' part of p(v|c), as bytes of a row. */
  Strip: { mixture: 'Mixture', from: 'usize', to: 'usize' },
  VerbCount: { verb: 'i32', cluster: 'i32', count: 'f32' },
  /** A frame's rows have lanes only for the clusters that take it. */
  Frame: {
    mixture: 'Mixture',
    index: 'i32',
    tokenCount: 'f64',
    /** Rows of this frame lie between 1/span and span, so that no product of them leaves float32's range. */
    span: 'f32',
    /** The items of all slots. */
    headCount: 'i32',
    /** f32 [head] Powers of two that bring the rows into the middle of that range. */
    scales: 'usize',
    /** i32 [group + 1] A group is a run of tuples with one verb and pin. */
    firstTuple: 'usize',
    /** i32 [group] */
    groupVerbs: 'usize',
    /** i32 [group] */
    groupPins: 'usize',
    /** i32 [tuple + 1] */
    firstHead: 'usize',
    /** i32 Each tuple's observed heads. */
    heads: 'usize',
    /** f64 [tuple] */
    counts: 'usize',
    /** i32 [cluster] 1 where a tuple is pinned to it. */
    hasPins: 'usize',
    shardCount: 'i32',
    /** The clusters of one panel: a multiple of `LANES`. */
    panelSize: 'i32',
    /** Those of all slots together. */
    panelCount: 'i32',
    /** Panel [panel] */
    panels: 'usize',
    /** Where threads share the frame. Otherwise 0: it uses the room of the thread that takes it. */
    room: 'Room',
    /** Set */
    rowBytes: 'usize',
    /** i32 [cluster] Set: its lane, or -1. */
    laneOf: 'usize',
    /** i32 [lane] Set: its cluster. For padding that is 0, and the weight too. */
    clusterOf: 'usize',
    /** Set: a row of p(c) · p(f|c) · `weightScale`. */
    weights: 'usize',
    weightScale: 'f64',
    /** [head] Set: rows of max(p · scale, 1/span). */
    headRows: 'usize',
    /** [shard × head] Set: rows of expected counts. */
    headCounts: 'usize',
    /** Set: where the next panel's mass rows can go. */
    freeRows: 'usize',
  },
  /** A stretch of one frame's groups. */
  Shard: {
    frame: 'Frame',
    index: 'i32',
    firstGroup: 'i32',
    endGroup: 'i32',
    /** VerbCount */
    verbCounts: 'Room',
    /** Set */
    verbLength: 'i32',
    /** Set: Σ count · log2 p, with the heads' scales still in p. */
    logLikelihood: 'f64',
  },
  /** A simple slot has a table. A nominal one has a graph: see `SlotGraph`. */
  Slot: {
    frame: 'Frame',
    /** Where its items begin among the frame's heads. */
    firstHead: 'i32',
    itemCount: 'i32',
    /** f64 [cluster] Set: the expected counts. */
    totals: 'usize',
    table: 'Table',
    graph: 'Graph',
  },
  Graph: {
    conceptCount: 'i32',
    edgeCount: 'i32',
    /** The most edges that leave one concept. */
    maxFanOut: 'i32',
    /** i32 [concept + 1] */
    firstEdge: 'usize',
    /** i32 [edge] */
    children: 'usize',
    /** i32 [node + 1] */
    firstIncoming: 'usize',
    /** i32 Pairs of an edge and its parent, grouped by child. */
    incoming: 'usize',
    /** i32 [edge] */
    hierarchyEdges: 'usize',
    /** f32 [concept] M in the MDL cost. */
    childCounts: 'usize',
    /** f32 [concept] 1 + log2 M */
    namingBits: 'usize',
    /** f32 [edge] */
    senseWeights: 'usize',
  },
  /** A nominal slot's models for a stretch of clusters. */
  Panel: {
    slot: 'Slot',
    firstCluster: 'i32',
    endCluster: 'i32',
    /** ModelNode, by concept. Each cluster has the root. */
    nodes: 'Room',
    nodeCount: 'i32',
    /** ModelEdge, by edge. */
    edges: 'Room',
    edgeCount: 'i32',
    /** Set */
    keptCount: 'i32',
    /** f32 [edge] Set: its expected count over these clusters. */
    flows: 'usize',
    /** Set: its part of the frame's rows. */
    offset: 'usize',
    rowBytes: 'usize',
    /** Set, like the rest, for the way up to use what the way down found. Rows of the a-priori mass that leaves a concept. */
    massRows: 'usize',
    massEnd: 'usize',
    /** Anchor [concept] */
    anchors: 'usize',
    /** NodeMass [node] */
    masses: 'usize',
    /** i32 [concept + 1] Into `nodes`. */
    firstNode: 'usize',
    /** i32 [edge + 1] Into `edges`. */
    firstListed: 'usize',
    /** f32 [edge] b */
    prior: 'usize',
  },
  /** A concept of one cluster's slot model. Its edges that are not listed have the probability α·b. */
  ModelNode: { concept: 'i32', cluster: 'i32', alpha: 'f32' },
  /** `owner` is twice the node, plus 1 for a kept edge. `prob` is θ; from the E-step to the estimate, the count. */
  ModelEdge: { edge: 'i32', owner: 'i32', prob: 'f32' },
  /** A concept's mass is a row times a factor, so that a chain of concepts shares one row. */
  Anchor: { row: 'usize', factor: 'f32' },
  /** What reaches a node in the slot model and outside it. `lane` is in bytes of the panel's row, or -1. */
  NodeMass: { lane: 'i32', own: 'f32', backedOff: 'f32' },
  /** One thread's own. */
  Scratch: {
    /** For the frame that it is working on. */
    frame: 'Room',
    /** For one kernel's call. */
    work: 'Room',
    lists: 'Room',
  },
} as const;

export type RecordName = keyof typeof RECORDS;
export type Field<Name extends RecordName> = keyof (typeof RECORDS)[Name] & string;
