import type { TupleKey } from '../corpus/find-rows.ts';
import type { Shortening } from '../corpus/shorten.ts';
import { sum } from '../corpus/totals.ts';
import { verbFrameJoint, verbMarginals } from './joint.ts';
import type { Model } from './model.ts';
import { shorteningOf } from './modelled.ts';
import { type Blend, CLUSTERS_ALONE, type OwnCounts, ownCountsOf, type ScoringRun } from './own-counts.ts';
import { TupleScorer } from './scorer.ts';

/** One step of a tuple's probability: `own + kin + rest · clusters`. */
export interface Factor extends Blend {
  /** Under the clusters, given the steps before it. */
  clusters: number;
  probability: number;
}

/** A tuple's probability is the product of these. */
export interface Factors {
  /** p(verb) */
  verb: number;
  frame: Factor;
  /** [slot] Null where it is open. */
  heads: (Factor | null)[];
}

/**
 * Scores tuples in the corpus's frames, where `TupleScorer` knows only the model's. `seen` is the tuple as the
 * model sees it, and is the tuple itself unless it was shortened.
 */
export class RunScorer {
  readonly ofModel: TupleScorer;
  readonly #model: Model;
  readonly #own: OwnCounts | null;
  readonly #shortening: Shortening | null;

  constructor(run: ScoringRun, scorer = new TupleScorer(run.model)) {
    const { model, tuples } = run;
    this.#model = model;
    this.#own = ownCountsOf(run);
    this.ofModel = scorer;
    this.#shortening = tuples && shorteningOf({ model, tuples });
  }

  /**
   * A frame of the model stands for several of the corpus, which share its probability as they share its tokens.
   * A slot that was dropped counts as open. So a longer tuple never gains by being shortened.
   */
  probability(tuple: TupleKey): { probability: number; unknown: string[]; seen: TupleKey } {
    const share = this.frameShare(tuple);
    const seen = share > 0 ? this.seen(tuple) : tuple;
    const { probability, unknown } = this.inModelFrame(seen);
    return { probability: probability * share, unknown, seen };
  }

  /** For a tuple as the model sees it, with all frames that its own stands for. */
  inModelFrame(seen: TupleKey): { probability: number; unknown: string[] } {
    const factors = this.#own && this.factors(seen);
    if (!factors) return this.ofModel.probability(seen);
    const product = factors.heads.reduce(
      (p, head) => p * (head?.probability ?? 1),
      factors.frame.probability,
    );
    return { probability: factors.verb * product, unknown: [] };
  }

  /**
   * p(v) · p(f|v) · Σc p(c|v,f) · Πi (own + kin + rest · p(ai|c,f,i)), taken apart slot by slot. The counts enter
   * inside the sum, so that an open slot is exactly the sum over its heads. Null where anything is unknown.
   */
  factors(seen: TupleKey): Factors | null {
    const { verb, frame } = this.ofModel.numbersOf(seen);
    if (verb === undefined || frame === undefined) return null;
    const weights = verbFrameJoint(this.#model, verb, frame);
    const ofVerb = verbMarginals(this.#model)[verb];
    const ofFrame = factorOf(this.#own?.ofFrame(verb, frame), sum(weights) / ofVerb);
    const heads: Factors['heads'] = [];
    for (const [position, head] of seen.heads.entries()) {
      const probs = this.ofModel.headProbs(frame, position, head);
      if (probs === 'unknown') return null;
      if (probs === 'open') {
        heads.push(null);
        continue;
      }
      const expected = weights.reduce((p, weight, c) => p + weight * probs[c], 0) / sum(weights);
      const factor = factorOf(this.#own?.ofHead(verb, frame, position, head), expected);
      for (let c = 0; c < weights.length; c++) weights[c] *= factor.own + factor.kin + factor.rest * probs[c];
      heads.push(factor);
    }
    return { verb: ofVerb, frame: ofFrame, heads };
  }

  posterior(tuple: TupleKey): { clusterProb: Float64Array | null; unknown: string[]; seen: TupleKey } {
    const seen = this.seen(tuple);
    return { ...this.ofModel.posterior(seen), seen };
  }

  frameShare({ verb, frame }: TupleKey): number {
    return this.#shortening?.share(verb, frame) ?? 1;
  }

  seen<Key extends TupleKey>(tuple: Key): Key {
    return this.#shortening?.tuple(tuple) ?? tuple;
  }
}

export function factorOf(blend: Blend = CLUSTERS_ALONE, expected: number): Factor {
  // Where no cluster is left to expect anything, the quotient was 0 / 0.
  const clusters = expected || 0;
  return { ...blend, clusters, probability: blend.own + blend.kin + blend.rest * clusters };
}
