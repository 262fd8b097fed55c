import { LRUCache } from 'lru-cache';
import { addTo } from '../base/tally.ts';
import { forEachVerbFrame } from '../corpus/obliques.ts';
import type { Shortening } from '../corpus/shorten.ts';
import { isAmong, isSubject, TRANSITIVE } from '../corpus/slot-names.ts';
import { sum } from '../corpus/totals.ts';
import { slotNames, type Tuples } from '../corpus/tuples.ts';
import { lookUp } from '../hierarchy/look-up.ts';
import { wordNumbersOf } from './head-probs.ts';
import { handedDown, keptByConcepts } from './kin.ts';
import type { Model, Slot } from './model.ts';
import { shorteningOf } from './modelled.ts';
import { givenUp, type OwnWeights } from './own-weights.ts';

const REMEMBERED_SLOTS = 20_000;

/** A frame or head of a verb has the probability `own + kin + rest · p`, where p is that under the clusters. */
export interface Blend {
  /** Its tokens, and all that the verb has of frames or in that slot. */
  count: number;
  total: number;
  /** Its count less the discount, as a share of the total. */
  own: number;
  /** The share that it gets from the slot's nouns, through the concepts above them. */
  kin: number;
  /** The share that no frame or head has as `own` or `kin`. */
  rest: number;
}

export const CLUSTERS_ALONE: Blend = { count: 0, total: 0, own: 0, kin: 0, rest: 1 };

/** What of a run its scores depend on. */
export interface ScoringRun {
  model: Model;
  tuples: Tuples | null;
  ownWeights?: OwnWeights;
}

/** Counts by frame, leaf or word. `spare` is what they leave to the clusters. */
interface Discounted {
  counts: Map<number, number>;
  byConcept: Map<number, number>;
  total: number;
  spare: number;
}

/** A verb's rows in one frame of the corpus. */
interface Stretch {
  frame: number;
  tokens: number;
  from: number;
  to: number;
}

/** Each verb's counts of frames, and of heads in each slot. They are counted when first asked for. */
export class OwnCounts {
  readonly #model: Model;
  readonly #shortening: Shortening;
  readonly #verbs = new Map<string, { number: number; stretches: Stretch[] }>();
  /** [frame of the corpus][position] */
  readonly #roles: string[][];
  readonly #known = new LRUCache<string, Discounted>({ max: REMEMBERED_SLOTS });
  readonly tuples: Tuples;
  readonly weights: OwnWeights;

  constructor(model: Model, tuples: Tuples, weights: OwnWeights) {
    [this.#model, this.tuples, this.weights] = [model, tuples, weights];
    this.#shortening = shorteningOf({ model, tuples });
    this.#roles = tuples.frames.map((frame) => slotNames(frame).map((slot) => roleOf(frame, slot)));
    for (const [number, verb] of tuples.verbs.entries()) this.#verbs.set(verb, { number, stretches: [] });
    forEachVerbFrame(tuples, (verb, frame, tokens, from, to) =>
      this.#verbs.get(tuples.verbs[verb])!.stretches.push({ frame, tokens, from, to }),
    );
  }

  /** Verbs and frames go by the model's numbers. A frame counts with those that were shortened to it. */
  ofFrame(verb: number, frame: number): Blend {
    const frames = this.#counted(verb, '', null, (counts, stretch, number) => {
      const short = this.#shortening.of(number, this.tuples.frames[stretch.frame]);
      if (short) addTo(counts, short.frame, stretch.tokens);
    });
    return this.#blend(frames, frame, 0);
  }

  /** Over all frames with that slot. Heads that the slot cannot generate, or that leave it open, do not count. */
  ofHead(verb: number, frame: number, position: number, head: string): Blend {
    const { name, slots } = this.#model.frames[frame];
    const slot = slots[position];
    const role = roleOf(name, slot.name);
    const { words, count, firstHead, heads } = this.tuples;
    const prior = slot.kind === 'nominal' ? this.#model.prior : null;
    // Each simple slot knows other words.
    const key = prior ? role : `${role} ${frame} ${position}`;
    const own = this.#counted(verb, key, prior, (counts, { frame: long, from, to }) => {
      this.#roles[long].forEach((each, at) => {
        if (each !== role) return;
        for (let row = from; row < to; row++) {
          const item = this.#itemOf(slot, words[heads[firstHead[row] + at]]);
          if (item >= 0) addTo(counts, item, count[row]);
        }
      });
    });
    const item = this.#itemOf(slot, head);
    return this.#blend(own, item, prior && item >= 0 ? handedDown(prior, own.byConcept, item) : 0);
  }

  #itemOf(slot: Slot, head: string): number {
    if (slot.kind === 'simple') return wordNumbersOf(slot).get(head) ?? -1;
    return this.#model.prior ? lookUp(this.#model.prior.hierarchy, head) : -1;
  }

  #counted(
    verb: number,
    key: string,
    prior: Model['prior'],
    add: (counts: Map<number, number>, stretch: Stretch, verbInTuples: number) => void,
  ): Discounted {
    const known = this.#known.get(`${verb} ${key}`);
    if (known) return known;
    const counts = new Map<number, number>();
    const rows = this.#verbs.get(this.#model.verbs[verb]);
    rows?.stretches.forEach((stretch) => add(counts, stretch, rows.number));
    const offered = new Map(Array.from(counts, ([item, count]) => [item, givenUp(count, this.weights)]));
    const byConcept = prior ? keptByConcepts(prior, offered, this.weights) : new Map<number, number>();
    const spare = sum([...offered.values()]) - this.weights.kin * sum([...byConcept.values()]);
    const discounted = { counts, byConcept, total: sum([...counts.values()]), spare };
    this.#known.set(`${verb} ${key}`, discounted);
    return discounted;
  }

  #blend({ counts, total, spare }: Discounted, item: number, fromKin: number): Blend {
    if (total === 0) return CLUSTERS_ALONE;
    const count = counts.get(item) ?? 0;
    const own = (count - givenUp(count, this.weights)) / total;
    return { count, total, own, kin: (this.weights.kin * fromKin) / total, rest: spare / total };
  }
}

/** Who breaks things is not what breaks, so subjects count apart where there is an object. */
function roleOf(frame: string, slot: string): string {
  return isSubject(slot) && isAmong(frame, TRANSITIVE) ? `${slot} with obj` : slot;
}

const known = new WeakMap<Model, OwnCounts>();

/** Null for a run that scores by its clusters alone. */
export function ownCountsOf({ model, tuples, ownWeights }: ScoringRun): OwnCounts | null {
  if (!tuples || !ownWeights) return null;
  let counts = known.get(model);
  if (counts?.tuples !== tuples || counts.weights !== ownWeights)
    known.set(model, (counts = new OwnCounts(model, tuples, ownWeights)));
  return counts;
}

/** The run as it scores without the verbs' own counts. */
export function clustersOnly<Some extends ScoringRun>(run: Some): Some {
  return { ...run, ownWeights: undefined };
}
