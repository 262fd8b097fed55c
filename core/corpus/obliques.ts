import { addTo } from '../base/tally.ts';
import { isOblique } from './slot-names.ts';
import { sum, totalsBy } from './totals.ts';
import { slotNames, type Tuples } from './tuples.ts';

/** A frame without its obliques, or with one of them. A frame of nothing but obliques stays whole. */
export function coreOf(frame: string, spared?: string): string {
  const slots = slotNames(frame);
  return slots.every(isOblique)
    ? frame
    : slots.filter((slot) => slot === spared || !isOblique(slot)).join(':');
}

/** Visits each stretch of a canonical table's rows that has one verb and one frame. */
export function forEachVerbFrame(
  { verb, frame, count }: Tuples,
  visit: (verb: number, frame: number, tokens: number, from: number, to: number) => void,
): void {
  for (let from = 0, to = 0; from < count.length; from = to) {
    let tokens = 0;
    while (verb[to] === verb[from] && frame[to] === frame[from]) tokens += count[to++];
    visit(verb[from], frame[from], tokens, from, to);
  }
}

/** How often each verb has each oblique, beside how often it would by chance. */
export class ObliqueCounts {
  readonly verbTokens: Float64Array;
  /** [frame] */
  readonly obliques: string[][];
  readonly #tokens: number;
  readonly #counts = new Map<string, { total: number; byVerb: Map<number, number> }>();

  constructor(tuples: Tuples) {
    this.verbTokens = totalsBy(tuples, 'verb');
    this.#tokens = sum(this.verbTokens);
    this.obliques = tuples.frames.map((frame) => [...new Set(slotNames(frame).filter(isOblique))]);
    for (const slot of new Set(this.obliques.flat())) this.#counts.set(slot, { total: 0, byVerb: new Map() });
    const countsByFrame = this.obliques.map((slots) => slots.map((slot) => this.#counts.get(slot)!));
    forEachVerbFrame(tuples, (verb, frame, tokens) => {
      for (const counts of countsByFrame[frame]) {
        counts.total += tokens;
        addTo(counts.byVerb, verb, tokens);
      }
    });
  }

  /** Above 0 where the verb has the oblique more often than by chance, and higher the surer that is. */
  selection(verb: number, slot: string): number {
    const counts = this.#counts.get(slot);
    const observed = counts?.byVerb.get(verb) ?? 0;
    const expected = ((counts?.total ?? 0) * this.verbTokens[verb]) / this.#tokens;
    return (observed - expected) / Math.sqrt(observed + expected) || 0;
  }
}
