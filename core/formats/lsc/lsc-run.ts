import { canonicalWord } from '../../hierarchy/words.ts';
import type { Slot } from '../../model/model.ts';
import { bareRun, type Run } from '../../run/run.ts';

/** One position in LSC's tuples. The first holds the verbs. */
export interface Feature {
  words: string[];
  /** [word × cluster] */
  wordProb: Float32Array;
}

/** LSC knows no frames. Its features after the verb become the one frame `arg1:arg2:…`, as in its data. */
export function lscRun(clusterProb: Float64Array, features: Feature[], warnings?: string[]): Run {
  const clusterCount = clusterProb.length;
  const spellings: Run['lscSpellings'] = [];
  const [verbs, ...heads] = features.map(({ words, wordProb }, feature) => ({
    words: respell(words, (word, spelling) => spellings.push([word, spelling, feature])),
    wordProb,
  }));
  const slots = heads.map((feature, i): Slot => ({
    kind: 'simple',
    name: `arg${i + 1}`,
    observed: new Float64Array(clusterCount),
    ...feature,
  }));
  const model = {
    clusterCount,
    clusterProb,
    tokenCount: 0,
    verbs: verbs.words,
    verbProb: verbs.wordProb,
    frames: [{ name: slots.map(({ name }) => name).join(':'), slots }],
    frameProb: new Float32Array(clusterCount).fill(1),
    prior: null,
  };
  return { ...bareRun(model, warnings), ...(spellings.length > 0 && { lscSpellings: spellings }) };
}

/** Spells words as the tuple reader does, or "ice cream" would never be found. */
function respell(words: string[], onChange: (word: string, spelling: string) => void): string[] {
  const taken = new Set(words);
  return words.map((spelling) => {
    const word = canonicalWord(spelling);
    if (taken.has(word)) return spelling;
    taken.add(word);
    onChange(word, spelling);
    return word;
  });
}
