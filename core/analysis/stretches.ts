import { cached } from '../base/cached.ts';
import { forEachVerbFrame } from '../corpus/obliques.ts';
import type { Tuples } from '../corpus/tuples.ts';

/** The start and end of each stretch of rows that has one verb and one frame. */
export const stretchesOf = cached(1, (tuples: Tuples) => {
  const all: number[] = [];
  const byVerb = tuples.verbs.map((): number[] => []);
  forEachVerbFrame(tuples, (verb, _frame, _tokens, from, to) => {
    all.push(from, to);
    byVerb[verb].push(from, to);
  });
  return { all, byVerb: new Map(tuples.verbs.map((verb, at) => [verb, byVerb[at]])) };
});
