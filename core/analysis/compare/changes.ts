import { addTo } from '../../base/tally.ts';
import { forEachVerbFrame } from '../../corpus/obliques.ts';
import { sum } from '../../corpus/totals.ts';
import { leavesSlotOpen } from '../../hierarchy/look-up.ts';
import { verbFrameJoint } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import type { Run } from '../../run/run.ts';
import { highest } from '../highest.ts';
import { type Key, massesOf, type NamedKey, namedKey, sharesUnder } from '../keys.ts';
import { ASSUMED_TOKENS, THIN_COUNT } from '../ranking.ts';
import { holdsTuples, type Scope, slotsByFrame } from '../scope.ts';
import { ComparedSlot } from './compared-slot.ts';
import { type Contrast, contrast, type Estimate, isNoise } from './contrast.ts';
import { type Level, levelOf } from './keys.ts';
import { type CountByDocument, type Sample, sampleOf, tokenError } from './sample.ts';
import { shiftsBetween } from './shifts.ts';
import { MARGIN } from './thresholds.ts';
import type { Weights } from './weights.ts';

/** Only so many verb slots are looked at: the best attested. */
const MOST_SLOTS = 1000;
const MOST_CHANGES = 200;
const CONCEPTS_IN_SLOT = 5;

export interface ChangeSide extends Run {
  /** Opens the run's other seeds, one at a time. */
  otherSeeds: Iterable<Model>;
  countByDocument: CountByDocument | null;
}

/** A concept's probability in a slot, in two runs. */
export interface Change extends Contrast {
  /** Null for the slot over all verbs. */
  verb: string | null;
  slot: string;
  named: NamedKey;
  /** What the other run has in its place. */
  instead: NamedKey | null;
  tokens: [a: number, b: number];
  documents: [a: number | null, b: number | null];
  /** What is left of the difference when its margin of error is taken off. */
  weight: number;
}

export interface Changes {
  level: Level;
  /** Each list has those that noise does not explain first, and then goes by weight. */
  verbs: Change[];
  concepts: Change[];
}

/** `independent` says that the runs have different tuples. */
export async function changesBetween(a: ChangeSide, b: ChangeSide, independent: boolean): Promise<Changes> {
  const found: {
    change: Omit<Change, keyof Contrast>;
    scope: Scope & Pick<Change, 'verb' | 'slot'>;
    estimates: Estimate[];
  }[] = [];
  for (const { scope, counts } of sharedSlots(a, b)) {
    const [mixA, mixB] = [ComparedSlot.of(a.model, scope), ComparedSlot.of(b.model, scope)];
    if (!mixA || !mixB) continue;
    const shifts = shiftsBetween(mixA, mixB, scope.verb === null ? CONCEPTS_IN_SLOT : 2);
    const keys = [...shifts.a, ...shifts.b];
    if (keys.length === 0) continue;
    const samples = [
      await sample(a, scope, mixA, keys, counts[0]),
      await sample(b, scope, mixB, keys, counts[1]),
    ];
    if (samples.some(({ tokens }) => tokens < THIN_COUNT)) continue;

    const weighed = keys
      .map((key) => {
        const [seenA, seenB] = samples.map((each) => each.of(key));
        const modelled = mixA.p(key) - mixB.p(key);
        // Between corpora, the tuples must bear the models out: smoothing alone can move a verb.
        const size = independent
          ? Math.min(Math.abs(modelled), Math.sign(modelled) * (seenA.share - seenB.share))
          : Math.abs(modelled);
        return { key, weight: size - MARGIN * Math.hypot(seenA.error, seenB.error) };
      })
      .sort((x, y) => y.weight - x.weight);
    for (const { key, weight } of scope.verb === null ? weighed : weighed.slice(0, 1)) {
      const opposite = weighed.find((other) => shifts.a.includes(other.key) !== shifts.a.includes(key));
      found.push({
        scope,
        change: {
          verb: scope.verb,
          slot: scope.slot,
          weight,
          named: namedKey(mixA.takes, key),
          instead: opposite && scope.verb !== null ? namedKey(mixA.takes, opposite.key) : null,
          tokens: [samples[0].tokens, samples[1].tokens],
          documents: [samples[0].documents, samples[1].documents],
        },
        estimates: [mixA, mixB].map((mix, side) => {
          const masses = massesOf(mix.takes, key);
          return { ...masses, seeds: [masses], error: independent ? samples[side].of(key).error : null };
        }),
      });
    }
  }

  const [verbs, concepts] = [true, false].map((ofVerb) =>
    found
      .filter(({ scope }) => (scope.verb !== null) === ofVerb)
      .sort((x, y) => y.change.weight - x.change.weight)
      .slice(0, MOST_CHANGES),
  );
  for (const [side, { otherSeeds }] of [a, b].entries()) {
    for (const model of otherSeeds) {
      for (const { scope, change, estimates } of [...verbs, ...concepts]) {
        const mix = ComparedSlot.of(model, scope);
        if (mix) estimates[side].seeds.push(massesOf(mix.takes, change.named.key));
      }
    }
  }
  const ranked = (list: typeof found) =>
    list
      .map(({ change, estimates }): Change => {
        const judged = contrast('p', estimates[0], estimates[1]);
        const isThin = independent && change.weight <= 0 && !isNoise(judged.verdict);
        return { ...change, ...judged, verdict: isThin ? 'sample' : judged.verdict };
      })
      .sort((x, y) => Number(isNoise(x.verdict)) - Number(isNoise(y.verdict)));
  return { level: levelOf(a.model, b.model), verbs: ranked(verbs), concepts: ranked(concepts) };
}

/** A model without its tuples stands in for them, with the number of tokens that it expects. */
async function sample(
  side: ChangeSide,
  scope: Scope,
  mix: ComparedSlot,
  keys: Key[],
  expected: number,
): Promise<Sample> {
  if (holdsTuples(side))
    return sampleOf(side, scope, sharesUnder(mix.takes, keys, 'q'), side.countByDocument);
  const of = (key: Key) => ({ share: mix.p(key), error: tokenError(mix.p(key) * expected, expected) });
  return { tokens: expected, documents: null, of };
}

function sharedSlots(a: Run, b: Run) {
  const [inA, inB] = [knownHeads(a), knownHeads(b)];
  const names = [...inA.keys()];
  const fewer = names.map((name) => Math.min(inA.get(name)!, inB.get(name) ?? 0));
  return highest(
    fewer.map((count) => (count >= THIN_COUNT ? count : -Infinity)),
    MOST_SLOTS,
  ).map((at) => {
    const [slot, verb = null] = names[at].split('\t');
    return { scope: { verb, slot }, counts: [inA.get(names[at])!, inB.get(names[at])!] };
  });
}

/** Known heads by "slot", and by "slot, tab, verb". */
function knownHeads({ model, tuples }: Run): Weights {
  const counts: Weights = new Map();
  function add(slot: string, verb: string, count: number) {
    addTo(counts, slot, count);
    addTo(counts, `${slot}\t${verb}`, count);
  }
  if (tuples) {
    const { verbs, count, heads, firstHead } = tuples;
    const slots = slotsByFrame(tuples.frames);
    const isOpen = tuples.words.map(leavesSlotOpen);
    forEachVerbFrame(tuples, (verb, frame, _tokens, from, to) =>
      slots[frame].forEach((slot, at) => {
        let known = 0;
        for (let row = from; row < to; row++) if (!isOpen[heads[firstHead[row] + at]]) known += count[row];
        if (known > 0) add(slot, verbs[verb], known);
      }),
    );
    return counts;
  }
  model.frames.forEach(({ slots }, frame) =>
    model.verbs.forEach((verb, at) => {
      const count = (model.tokenCount || ASSUMED_TOKENS) * sum(verbFrameJoint(model, at, frame));
      for (const { name } of slots) add(name, verb, count);
    }),
  );
  return counts;
}
