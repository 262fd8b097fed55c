import { cached } from '../base/cached.ts';
import { frameWeight } from '../model/joint.ts';
import type { Model } from '../model/model.ts';
import type { SlotAddress } from './frames.ts';
import { highest } from './highest.ts';
import { type Scoring, supportedScore } from './ranking.ts';

export interface SlotWords {
  words: string[];
  /** [word] p(word | c, f, i) */
  p: Float64Array;
  /** [word] The same over all clusters: a simple slot's counterpart of the a-priori model. */
  q: Float64Array;
}

const pooledWords = cached(1024, (model: Model, frame: number, slotIndex: number) => {
  const { clusterCount } = model;
  const slot = model.frames[frame].slots[slotIndex];
  const { words, wordProb } = slot.kind === 'simple' ? slot : { words: [], wordProb: [] };
  const weights = model.clusterProb.map((_, cluster) => frameWeight(model, cluster, frame));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const q = Float64Array.from(words, (_, word) => {
    let sum = 0;
    for (let c = 0; c < clusterCount; c++) sum += weights[c] * wordProb[word * clusterCount + c];
    return sum / total;
  });
  return { words, wordProb, q };
});

/** The words of a simple slot; none for a slot of another kind. */
export function slotWords(model: Model, { cluster, frame, slot }: SlotAddress): SlotWords {
  return mixedWords(model, frame, slot, [{ cluster, weight: 1 }]);
}

/** `p` is the weighted sum over some clusters. */
export function mixedWords(
  model: Model,
  frame: number,
  slot: number,
  parts: { cluster: number; weight: number }[],
): SlotWords {
  const { words, wordProb, q } = pooledWords(model, frame, slot);
  const p = new Float64Array(words.length);
  for (let word = 0; word < p.length; word++) {
    for (const { cluster, weight } of parts)
      p[word] += weight * wordProb[word * model.clusterCount + cluster];
  }
  return { words, p, q };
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
