import { addTo } from '../../base/tally.ts';
import { slotNames, type Tuple } from '../../corpus/tuples.ts';
import type { Model } from '../../model/model.ts';
import { TupleScorer } from '../../model/scorer.ts';
import { addToRow, commonest, type Tally, total } from '../tally.ts';
import type { Instance, Tagged } from './instances.ts';
import type { SenseOptions } from './options.ts';

/** p(c | tuple) of the clusters that reach the threshold. */
export type Clustered<Base> = Base & { clusters: Map<number, number> };

export interface Label {
  sense: string;
  /** p(sense | tuple); null where the clusters say nothing, and the verb's most frequent sense stands in. */
  probability: number | null;
}

/** Equation 2.12. Where a verb has several tuples, it is their mean. */
export function withClusters<Base extends Instance>(
  model: Model,
  instances: Base[],
  threshold: number,
): Clustered<Base>[] {
  const scorer = new TupleScorer(model);
  const inKnownFrame = frameShortener(model);
  return instances.map((instance) => {
    const clusters = new Map<number, number>();
    for (const tuple of instance.tuples) {
      scorer.posterior(inKnownFrame(tuple)).clusterProb?.forEach((p, cluster) => {
        if (p > 0 && p >= threshold) addTo(clusters, cluster, p / instance.tuples.length);
      });
    }
    return { ...instance, clusters };
  });
}

/**
 * A tuple whose frame the model lacks keeps the slots of the longest known frame that it contains. Unlike
 * `Shortening`, this drops any slot and needs no training tuples: a sense wants a guess, and no exact probability.
 */
function frameShortener({ frames }: Model): (tuple: Tuple) => Tuple {
  const known = new Set(frames.map(({ name }) => name));
  const longestFirst = [...known].map(slotNames).sort((a, b) => b.length - a.length);
  return (tuple) => {
    if (known.has(tuple.frame)) return tuple;
    const own = slotNames(tuple.frame);
    const kept = longestFirst.find((slots) => slots.every((slot) => own.includes(slot)));
    if (!kept) return tuple;
    return { ...tuple, frame: kept.join(':'), heads: kept.map((slot) => tuple.heads[own.indexOf(slot)]) };
  };
}

function verbInFrame({ verb, tuples }: Instance): string {
  return `${verb} ${tuples.at(0)?.frame ?? ''}`;
}

/** Maps clusters to senses, by the report's equations 2.13 to 2.15. */
export class SenseClassifier {
  readonly #scope: SenseOptions['scope'];
  /** f(s, c), by verb and cluster and then by sense. */
  readonly #inCluster: Tally = new Map();
  readonly #ofLemma: Tally = new Map();
  readonly #ofVerb: Tally = new Map();
  readonly #inFrame: Tally = new Map();

  constructor(training: Clustered<Tagged>[], scope: SenseOptions['scope']) {
    this.#scope = scope;
    for (const instance of training) {
      const { lemma, verb, sense, clusters } = instance;
      addToRow(this.#inFrame, verbInFrame(instance), sense);
      addToRow(this.#ofLemma, lemma, sense);
      addToRow(this.#ofVerb, verb, sense);
      for (const [cluster, p] of clusters) addToRow(this.#inCluster, this.#key(verb, cluster), sense, p);
    }
  }

  /** Null where neither the clusters nor the lemma were met in training. */
  label(instance: Clustered<Instance>): Label | null {
    const senses = new Map<string, number>();
    for (const [cluster, p] of instance.clusters) {
      const counts = this.#inCluster.get(this.#key(instance.verb, cluster));
      const all = counts ? total(counts) : 0;
      for (const [sense, count] of counts ?? []) addTo(senses, sense, (p * count) / all);
    }
    const best = commonest(senses);
    if (best) return { sense: best[0], probability: best[1] };
    const sense = this.#commonestOfVerb(instance);
    return sense === undefined ? null : { sense, probability: null };
  }

  commonestOfLemma({ lemma }: Instance): string | undefined {
    return commonest(this.#ofLemma.get(lemma))?.[0];
  }

  commonestInFrame(instance: Instance): string | undefined {
    return commonest(this.#inFrame.get(verbInFrame(instance)))?.[0] ?? this.#commonestOfVerb(instance);
  }

  /** Of the verb with its particle, or else of the lemma. */
  #commonestOfVerb(instance: Instance): string | undefined {
    return commonest(this.#ofVerb.get(instance.verb))?.[0] ?? this.commonestOfLemma(instance);
  }

  #key(verb: string, cluster: number): string {
    return this.#scope === 'verb' ? `${cluster} ${verb}` : `${cluster}`;
  }
}
