import { cached } from '../../base/cached.ts';
import { addTo } from '../../base/tally.ts';
import { nounTotals } from '../../corpus/totals.ts';
import type { Tuples } from '../../corpus/tuples.ts';
import { indexOfEach } from '../../model/head-probs.ts';
import type { Walk } from '../../model/walk.ts';
import type { Key } from '../keys.ts';
import type { Takes } from '../mixture.ts';
import type { Scope, Trained } from '../scope.ts';
import { forEachHead } from '../uses.ts';
import { countsInSlot } from '../words/slot-nouns.ts';
import { ComparedSlot } from './compared-slot.ts';
import type { Documents, Units } from './documents.ts';
import { countUnder, keysOf, type SharedSenses, simpleSlotsIn } from './senses.ts';

export type SlotScope = Scope & { slot: string };

/** One side's documents among the units of a test. */
export interface Placed {
  documents: Documents;
  units: Units;
  side: number;
}

/** The known heads of a slot, as they were seen. */
export class ObservedSlot {
  readonly senses: SharedSenses | null;
  /** The heads under each concept, sense or word. */
  readonly counts: Map<Key, number>;
  readonly total: number;
  /** For each head, the unit of each of its tokens. It is empty without documents. */
  readonly unitsByHead = new Map<string, number[]>();
  /** How many have a known head in the slot. */
  readonly documents: number | null;
  readonly #run: Trained;
  readonly #slot: string;

  constructor(run: Trained, scope: SlotScope, senses: SharedSenses | null, placed: Placed | null) {
    const { words, count } = run.tuples;
    const heads = new Map<string, number>();
    this.documents = placed && this.#locate(run, scope, senses, placed);
    if (!placed) forEachHead(run, scope, null, (word, row) => addTo(heads, words[word], count[row]));
    for (const [head, units] of this.unitsByHead) heads.set(head, units.length);
    ({ counts: this.counts, total: this.total } = countUnder(senses, heads));
    this.senses = senses;
    this.#run = run;
    this.#slot = scope.slot;
  }

  /** With shares of heads for probabilities. Its prior is their share among all the corpus's nouns. */
  compared(): ComparedSlot {
    return new ComparedSlot(this.#run.model, this.senses ? this.#concepts(this.senses) : this.#words(), true);
  }

  #concepts(senses: SharedSenses): Takes {
    const p = senses.walkOf(this.counts, this.total);
    const kept = { has: (edge: number) => p.flow(edge) > 0 };
    return { hierarchy: senses.hierarchy, p, q: overallWalk(senses, this.#run), kept };
  }

  #words(): Takes {
    const { tuples } = this.#run;
    const numbers = wordNumbers(tuples.words);
    const p = new Float64Array(tuples.words.length);
    for (const [word, count] of this.counts) p[numbers.get(String(word))!] = count / this.total;
    return { words: tuples.words, numbers, p, q: overallWords(tuples, this.#slot) };
  }

  #locate(
    run: Trained,
    scope: Scope,
    senses: SharedSenses | null,
    { documents, units, side }: Placed,
  ): number {
    const { first, tokens, sectionOf, sections } = documents.tokens;
    const { words } = run.tuples;
    const byWord = new Map<number, number[] | null>();
    const seen = new Set<number>();
    forEachHead(run, scope, null, (word, row) => {
      let found = byWord.get(word);
      if (found === undefined) byWord.set(word, (found = keysOf(senses, words[word]) && []));
      if (!found) return;
      for (let at = first[row]; at < first[row + 1]; at++) {
        const unit = units.starts[side] + sections.document[sectionOf[tokens[at]]];
        if (units.sides[unit] < 0) continue;
        found.push(unit);
        seen.add(unit);
      }
    });
    for (const [word, found] of byWord) if (found?.length) this.unitsByHead.set(words[word], found);
    return seen.size;
  }
}

const wordNumbers = cached(1, indexOfEach);

const overallWords = cached(64, (tuples: Tuples, slot: string) => {
  const { counts, total } = countsInSlot(tuples, slot);
  return counts.map((count) => count / total || 0);
});

const walksWith = cached(1, (_senses: SharedSenses) => new WeakMap<Tuples, Walk>());

/** All the nouns of a run, in these senses. */
export function overallWalk(senses: SharedSenses, { model, tuples }: Trained): Walk {
  const known = walksWith(senses);
  if (!known.has(tuples)) {
    const totals = nounTotals(tuples, [...simpleSlotsIn(model)]);
    const { counts, total } = countUnder(
      senses,
      tuples.words.map((word, at) => [word, totals[at]]),
    );
    known.set(tuples, senses.walkOf(counts, total));
  }
  return known.get(tuples)!;
}
