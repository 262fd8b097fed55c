import { cached } from '../base/cached.ts';
import { sum } from '../corpus/totals.ts';
import { overClusters, verbFrameJoint } from '../model/joint.ts';
import type { Model } from '../model/model.ts';
import type { Part, SlotAddress } from './frames.ts';
import { highest } from './highest.ts';
import { type Scoring, supportedScore } from './ranking.ts';
import { cachedByScope, placesOf, type Scope } from './scope.ts';

export interface SlotWords {
  words: string[];
  numbers: ReadonlyMap<string, number>;
  /** [word] p(word | c, f, i) */
  p: Float64Array;
  /** [word] The same over all clusters: a simple slot's counterpart of the a-priori model. */
  q: Float64Array;
}

const wordsAt = ({ frames }: Model, frame: number, position: number) => {
  const slot = frames[frame].slots[position];
  return slot.kind === 'simple' ? slot : { words: [], wordProb: new Float32Array() };
};

const pooledWords = cached(1024, (model: Model, frame: number, slot: number) => {
  const { wordProb } = wordsAt(model, frame, slot);
  const weights = verbFrameJoint(model, null, frame);
  const total = sum(weights);
  return overClusters(wordProb, weights).map((p) => p / total);
});

/** The words of a slot in all the frames of a scope, and for each frame where its own stand among them. */
const vocabularyOf = cachedByScope(1024, (model: Model, scope) => {
  const numbers = new Map<string, number>();
  const places = placesOf(model, scope).map((place) => ({
    ...place,
    order: Int32Array.from(
      wordsAt(model, place.frame, place.slot).words,
      (word) => numbers.get(word) ?? numbers.set(word, numbers.size).size - 1,
    ),
  }));
  return { words: [...numbers.keys()], numbers, places };
});

/** The weights add up to 1. */
export function mixedWords(model: Model, scope: Scope, parts: Part[]): SlotWords {
  const { words, numbers, places } = vocabularyOf(model, { frame: scope.frame, slot: scope.slot });
  const [p, q] = [0, 0].map(() => new Float64Array(words.length));
  for (const { frame, slot, order } of places) {
    const own = parts.filter((part) => part.frame === frame && part.slot === slot);
    if (own.length === 0) continue;
    const [{ wordProb }, pooled] = [wordsAt(model, frame, slot), pooledWords(model, frame, slot)];
    const share = sum(own.map(({ weight }) => weight));
    for (let word = 0; word < order.length; word++) {
      for (const { cluster, weight } of own)
        p[order[word]] += weight * wordProb[word * model.clusterCount + cluster];
      q[order[word]] += share * pooled[word];
    }
  }
  return { words, numbers, p, q };
}

/** The words of a simple slot; none for a slot of another kind. */
export function slotWords(model: Model, address: SlotAddress): SlotWords {
  return mixedWords(model, address, [{ ...address, weight: 1 }]);
}

export interface ScoredWord {
  /** Its index among the slot's words. */
  item: number;
  word: string;
  p: number;
  q: number;
  /** Null where div lacks support. */
  score: number | null;
}

/** A simple slot's words by score, without those of probability 0. Words without a score follow by probability. */
export function rankWords({ words, p, q }: SlotWords, scoring: Scoring, count = Infinity): ScoredWord[] {
  const scoreOf = (item: number) => supportedScore(scoring, p[item], q[item]);
  const order = p.map((probability, item) =>
    probability > 0 ? (scoreOf(item) ?? probability - 1) : -Infinity,
  );
  return highest(order, count).map((item) => ({
    item,
    word: words[item],
    p: p[item],
    q: q[item],
    score: scoreOf(item),
  }));
}
