import type { TupleKey } from '../corpus/find-rows.ts';
import type { Shortening } from '../corpus/shorten.ts';
import type { Tuples } from '../corpus/tuples.ts';
import type { Model } from './model.ts';
import { shorteningOf } from './modelled.ts';
import { TupleScorer } from './scorer.ts';

/**
 * Scores tuples in the corpus's frames, where `TupleScorer` knows only the model's. `seen` is the tuple as the
 * model sees it, and is the tuple itself unless it was shortened.
 */
export class RunScorer {
  readonly ofModel: TupleScorer;
  readonly #shortening: Shortening | null;

  constructor({ model, tuples }: { model: Model; tuples: Tuples | null }, scorer = new TupleScorer(model)) {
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
    const { probability, unknown } = this.ofModel.probability(seen);
    return { probability: probability * share, unknown, seen };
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
