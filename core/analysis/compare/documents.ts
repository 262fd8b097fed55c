import type { Evidence } from '../../corpus/evidence/evidence.ts';
import { sum } from '../../corpus/totals.ts';
import type { Tuples } from '../../corpus/tuples.ts';
import type { Run } from '../../run/run.ts';
import type { Design } from '../contrast/permutation.ts';
import { holdsTuples } from '../scope.ts';
import { type RunTokens, tokensOf } from '../tokens.ts';

/** Corrections change a few tuples. If more differ, the sentences are of a wider corpus than was counted. */
const MOST_ASTRAY = 0.02;
/** Shorter documents can have the same tuples by chance, so their names must agree too. */
const TELLING_TOKENS = 10;

/** Where a run's tokens come from. */
export interface Documents {
  /** The same for runs on one corpus, whatever their filters. */
  corpus: string;
  tokens: RunTokens;
  /** [document] Null for one without a token. `print` is the same wherever a document gives the same tuples. */
  each: ({ name: string; print: string } | null)[];
}

const known = new WeakMap<RunTokens, Documents | null>();

/** Null where the sentences are missing, or do not tell which of their tokens the run counted. */
export function documentsOf(run: Run, evidence: Evidence | null): Documents | null {
  if (!evidence || !holdsTuples(run)) return null;
  const tokens = tokensOf(run, evidence);
  if (!known.has(tokens)) {
    const { count } = run.tuples;
    const astray = sum(count.map((own, row) => Math.abs(tokens.first[row + 1] - tokens.first[row] - own)));
    const fits = astray <= MOST_ASTRAY * sum(count);
    known.set(
      tokens,
      fits ? { corpus: evidence.about.hash, tokens, each: identify(run.tuples, tokens) } : null,
    );
  }
  return known.get(tokens)!;
}

function identify(tuples: Tuples, { sections, sectionOf, first, tokens }: RunTokens): Documents['each'] {
  const { document, values } = sections;
  const size = document.reduce((most, number) => Math.max(most, number + 1), 0);
  const [sums, counts] = [new Uint32Array(size), new Uint32Array(size)];
  const [verbs, frames, words] = [tuples.verbs, tuples.frames, tuples.words].map((all) => all.map(hashOf));
  for (let row = 0; row < tuples.count.length; row++) {
    let hash = mixed(verbs[tuples.verb[row]], frames[tuples.frame[row]]);
    for (let at = tuples.firstHead[row]; at < tuples.firstHead[row + 1]; at++)
      hash = mixed(hash, words[tuples.heads[at]]);
    for (let at = first[row]; at < first[row + 1]; at++) {
      sums[document[sectionOf[tokens[at]]]] += hash;
      counts[document[sectionOf[tokens[at]]]]++;
    }
  }
  const each: Documents['each'] = Array.from(counts, () => null);
  document.forEach((number, section) => {
    const name = `${values.get('file')![section]}\t${values.get('document')![section]}`;
    const print = [counts[number], sums[number], counts[number] < TELLING_TOKENS ? name : ''].join();
    if (counts[number] > 0) each[number] = { name, print };
  });
  return each;
}

function mixed(hash: number, next: number): number {
  const product = Math.imul(hash ^ next, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b);
}

function hashOf(word: string): number {
  let hash = 1;
  for (let at = 0; at < word.length; at++) hash = mixed(hash, word.charCodeAt(at));
  return hash;
}

/** The documents of two sides, as the test takes them. */
export interface Units extends Design {
  /** [unit] Those of A, and then those of B. -1 leaves one out. */
  sides: Int8Array;
  /** [side] The unit of its first document. */
  starts: [number, number];
  /** How many documents are in both corpora, and the side that they count for. */
  shared: { documents: number; side: number } | null;
}

/**
 * A document with tokens on both sides, such as a child's and a parent's, is two units that are partners. But where
 * both sides look at one slot, a document that both corpora hold whole would be held against itself. It then counts
 * for the smaller corpus alone, so that a part is held against the rest of its whole.
 */
export function unitsOf(a: Documents, b: Documents, isOneSlot: boolean): Units {
  const all = [...a.each, ...b.each];
  const start = a.each.length;
  const sides = Int8Array.from(all, (document, unit) => (document ? Number(unit >= start) : -1));
  const partners = new Int32Array(all.length).fill(-1);
  function pairUp(by: 'print' | 'name'): void {
    const waiting = new Map<string, number[]>();
    all.forEach((document, unit) => {
      if (!document || partners[unit] >= 0) return;
      if (unit < start) {
        if (!waiting.get(document[by])?.push(unit)) waiting.set(document[by], [unit]);
        return;
      }
      const partner = waiting.get(document[by])?.shift();
      if (partner !== undefined) [partners[unit], partners[partner]] = [partner, unit];
    });
  }
  pairUp('print');
  const twins = isOneSlot ? [...partners.keys()].filter((unit) => partners[unit] >= 0) : [];
  pairUp('name');

  const [inA, inB] = [a, b].map(({ each }) => each.filter(Boolean).length);
  const smaller = Number(inB <= inA);
  for (const unit of twins) {
    partners[unit] = -1;
    if (sides[unit] !== smaller) sides[unit] = -1;
  }
  const shared = twins.length > 0 ? { documents: twins.length / 2, side: smaller } : null;
  return { sides, partners, starts: [0, start], shared };
}
