import { cached } from '../../base/cached.ts';
import { totalsBy } from '../../corpus/totals.ts';
import type { Tuples } from '../../corpus/tuples.ts';

export interface PhrasalVerb {
  verb: string;
  tokens: number;
}

const verbTokens = cached(1, (tuples: Tuples) => totalsBy(tuples, 'verb'));

/** The other verbs with the same first word, the commonest first: "take" and "take_up" for "take_off". */
export function phrasalVerbs(tuples: Tuples, verb: string): PhrasalVerb[] {
  const [base] = verb.split(/(?<!^)_/);
  const start = `${base}_`;
  return tuples.verbs
    .flatMap((other, at) =>
      other !== verb && (other === base || other.startsWith(start))
        ? { verb: other, tokens: verbTokens(tuples)[at] }
        : [],
    )
    .sort((a, b) => b.tokens - a.tokens);
}
