import { DEFAULT_MDL_WEIGHT, type TrainingMethod, type Settings } from './settings.ts';

/** All that sets the methods apart. They share one EM loop. */
export interface Tuning {
  pruning: 'edges' | 'nodes';
  /** Counts an edge's flow through the a-priori model too, so that a slot model can grow to any depth at once. */
  wholeFlow: boolean;
  /** Between iterations, an edge that is not kept has its own estimate rather than α·b. */
  keepsEstimates: boolean;
  /** w */
  mdlWeight: number;
  fixedPrecision: boolean;
  /** Nothing is kept below these expected counts, where the MDL cost would turn negative. */
  minNodeCount: number;
  minEdgeCount: number;
  /** δ: pseudo-counts at each node of a slot model, and in each simple slot. */
  slotSmoothing: number;
  /** σ: pseudo-counts in each cluster, for each verb of the data. */
  verbSmoothing: number;
  /** A verb seen n times gives this part of its counts, divided by √n, to clusters with similar verbs. */
  verbSharing: number;
  /** Pseudo-counts in each cluster, for all frames together. */
  frameSmoothing: number;
  /** λ: pseudo-counts at each concept of the a-priori model. */
  priorSmoothing: number;
  /** Adds to λ for each child that was seen: where there are many, more are likely to come. */
  priorNovelty: number;
  /** The E-step weighs a word's senses by rank^−senseDecay, against a drift to rare senses. */
  senseDecay: number;
  sparsity: Sparsity;
}

/** What the E-step may leave out, so that its work follows the mass. With all at 0 it is exact. */
export interface Sparsity {
  /** A frame passes over a cluster with less than this part of an even share of its tokens. */
  leastFrameShare: number;
  /** A verb in a frame passes over sixteen clusters that all have less than this part of its likeliest one's weight. */
  leastVerbShare: number;
  /** It is not counted in a cluster that has less than this part of its tokens there. */
  leastVerbCount: number;
  /** A tuple's heads are not counted in sixteen clusters that all have less than this part of it. */
  leastHeadShare: number;
  /** A noun's count goes no further in four clusters that all have less than this. */
  leastNounCount: number;
  /** The same for a concept's count. */
  leastConceptCount: number;
  /** An edge that is not kept has no estimate of its own unless its count is above this. */
  leastListedCount: number;
  /** After the first iterations, a frame keeps its edges for this many more before it is pruned anew. */
  iterationsHeld: number;
}

export const EXACT: Sparsity = {
  leastFrameShare: 0,
  leastVerbShare: 0,
  leastVerbCount: 0,
  leastHeadShare: 0,
  leastNounCount: 0,
  leastConceptCount: 0,
  leastListedCount: 0,
  iterationsHeld: 0,
};

const EPS_B: Omit<Tuning, 'mdlWeight' | 'fixedPrecision'> = {
  pruning: 'edges',
  wholeFlow: false,
  keepsEstimates: true,
  minNodeCount: 0.5,
  minEdgeCount: 0.1,
  slotSmoothing: 1,
  verbSmoothing: 0.01,
  verbSharing: 0,
  frameSmoothing: 0.1,
  priorSmoothing: 1,
  priorNovelty: 0,
  senseDecay: 0,
  sparsity: EXACT,
};

const BY_METHOD: Record<TrainingMethod, typeof EPS_B> = {
  deep: {
    ...EPS_B,
    wholeFlow: true,
    slotSmoothing: 10,
    verbSmoothing: 0.002,
    verbSharing: 0.6,
    priorSmoothing: 0.3,
    priorNovelty: 0.5,
    senseDecay: 0.2,
    sparsity: {
      leastFrameShare: 1e-3,
      leastVerbShare: 1e-3,
      leastVerbCount: 2e-4,
      leastHeadShare: 0.03,
      leastNounCount: 0.05,
      leastConceptCount: 0.05,
      leastListedCount: 0.05,
      iterationsHeld: 3,
    },
  },
  'eps-b': EPS_B,
  'eps-a': { ...EPS_B, keepsEstimates: false },
  nps: { ...EPS_B, keepsEstimates: false, pruning: 'nodes' },
  lsc: { ...EPS_B, slotSmoothing: 0, verbSmoothing: 0, frameSmoothing: 0 },
};

export function tuningOf({ method, mdlWeight, precision }: Settings): Tuning {
  return {
    ...BY_METHOD[method],
    mdlWeight: mdlWeight ?? DEFAULT_MDL_WEIGHT[method],
    fixedPrecision: precision === 'fixed',
  };
}
