import { addTo } from '../../base/tally.ts';
import { forEachVerbFrame } from '../../corpus/obliques.ts';
import { sum } from '../../corpus/totals.ts';
import { leavesSlotOpen } from '../../hierarchy/look-up.ts';
import { verbFrameJoint } from '../../model/joint.ts';
import type { Run } from '../../run/run.ts';
import { shareOf } from '../contrast/shares.ts';
import { massesOf } from '../keys.ts';
import { ASSUMED_TOKENS, THIN_COUNT } from '../ranking.ts';
import { slotsByFrame } from '../scope.ts';
import { type ComparedKey, ComparedSlot } from './compared-slot.ts';
import { type Findings, judge, judgedBy, realKeys } from './judge.ts';
import { type Level, levelOf } from './keys.ts';
import type { ObservedSlot } from './observed.ts';
import { type ComparedRun, Pairing } from './pairing.ts';
import { type Estimate, type Gap, gapBetween } from './quantities.ts';
import { shiftsBetween } from './shifts.ts';
import { type Grounds, isObserved, type Judged } from './verdicts.ts';
import type { Weights } from './weights.ts';

/** Of the slots without a finding, only so many are described: the best attested. Seeds are tested on no others. */
const MOST_SLOTS = 1000;
/** A list is longer only for its findings. */
const MOST_CHANGES = 200;
const CONCEPTS_IN_SLOT = 5;

/** A concept's share of a slot, in two runs. */
export interface Change extends Gap, Judged {
  /** Null for the slot over all verbs. */
  verb: string | null;
  slot: string;
  named: ComparedKey;
  /** What the other run has in its place. */
  instead: ComparedKey | null;
  /** [side] The slot's known heads, and the documents that hold them. */
  tokens: number[];
  documents: (number | null)[];
  /** What is left of the difference when its margin of error is taken off. It only ranks. */
  weight: number;
}

export interface Changes {
  level: Level;
  grounds: Grounds;
  /** Each list has the real ones first, and then goes by weight. */
  verbs: Change[];
  concepts: Change[];
}

interface Slot {
  scope: { verb: string | null; slot: string };
  /** [side] As the tuples have them, or as a model without any expects. */
  heads: number[];
  observed?: ObservedSlot[];
  findings?: Findings;
}

type Draft = Omit<Change, keyof Gap> & { estimates: Estimate[] };

export const slotId = ({ verb, slot }: Slot['scope']) => (verb === null ? slot : `${slot}\t${verb}`);

/** `findings` holds all that was tested, by `slotId`. Trees take their verdicts from it, and so agree with the lists. */
export async function changesBetween(a: ComparedRun, b: ComparedRun) {
  const pairing = new Pairing(a, b);
  const slots = slotsOf(a.run, b.run).slice(0, pairing.grounds.kind === 'documents' ? Infinity : MOST_SLOTS);
  if (pairing.grounds.kind !== 'models')
    for (const slot of slots) slot.observed = pairing.observe([slot.scope, slot.scope]);
  const pairs = slots.map(({ scope, observed = [] }) => ({ scopes: [scope, scope], observed }));
  const judged = pairing.isTestable ? await judge(pairing, pairs) : null;
  judged?.findings.forEach((findings, at) => (slots[at].findings = findings));

  const drafts = slots.flatMap((slot, rank) => draftsOf(pairing, slot, rank < MOST_SLOTS));
  const [verbs, concepts] = [true, false].map((ofVerb) =>
    drafts
      .filter(({ verb }) => (verb !== null) === ofVerb)
      .sort((x, y) => Number(y.real) - Number(x.real) || y.weight - x.weight)
      .filter(({ real }, rank) => real || rank < MOST_CHANGES),
  );
  addSeeds(pairing, [...verbs, ...concepts]);
  const finished = ({ estimates: [inA, inB], ...change }: Draft) => ({
    ...change,
    ...gapBetween('p', inA, inB),
  });
  const changes: Changes = {
    level: levelOf(a.run.model, b.run.model),
    grounds: { ...pairing.grounds, searched: judged?.searched ?? null },
    verbs: verbs.map(finished),
    concepts: concepts.map(finished),
  };
  const tested = slots.flatMap(({ scope, findings }) =>
    findings?.size ? [[slotId(scope), findings] as const] : [],
  );
  return { changes, findings: new Map(tested) };
}

/** A verb's slot gives its one most telling change, and a slot over all verbs several. */
function draftsOf({ grounds, sides }: Pairing, slot: Slot, isDescribed: boolean): Draft[] {
  const { scope, observed, findings } = slot;
  const tokens = observed?.map(({ total }) => total) ?? slot.heads;
  const real = realKeys(findings);
  if (real.length === 0 && (!isDescribed || Math.min(...tokens) < THIN_COUNT)) return [];
  const [mixA, mixB] = sides.map(({ run }, side) =>
    isObserved(grounds) ? observed![side].compared() : ComparedSlot.of(run.model, scope),
  );
  if (!mixA || !mixB) return [];
  const count = scope.verb === null ? CONCEPTS_IN_SLOT : 2;
  const shifts = shiftsBetween(mixA, mixB, count, real);
  const drafts = [...shifts.a, ...shifts.b]
    .map((key) => {
      const finding = findings?.get(key);
      const estimates = [mixA, mixB].map((mix, side) => ({
        ...massesOf(mix.takes, key),
        seeds: [],
        sample: finding?.samples?.[side] ?? null,
      }));
      return {
        ...scope,
        ...judgedBy(finding),
        named: mixA.named(key, finding?.real),
        instead: null,
        tokens,
        documents: observed?.map(({ documents }) => documents) ?? [null, null],
        weight: weightOf(estimates, tokens),
        estimates,
      };
    })
    .sort((x, y) => Number(y.real) - Number(x.real) || y.weight - x.weight);
  if (scope.verb === null) return drafts;
  const isOfA = ({ named }: Draft) => shifts.a.includes(named.key);
  return drafts.slice(0, 1).map((first) => ({
    ...first,
    instead: drafts.find((other) => isOfA(other) !== isOfA(first))?.named ?? null,
  }));
}

/** Without documents, the margins are those of independent tokens. */
function weightOf(estimates: Estimate[], tokens: number[]): number {
  const [a, b] = estimates.map(({ p, sample }, side) => {
    const [y, n] = [p * tokens[side], tokens[side]];
    return { p, ...(sample ? { low: sample[0], high: sample[1] } : shareOf({ y, yy: y, yn: y, n, nn: n })) };
  });
  const [lower, higher] = a.p < b.p ? [a, b] : [b, a];
  return higher.p - lower.p - Math.hypot(lower.high - lower.p, higher.p - higher.low);
}

/** One model is open at a time. */
function addSeeds({ sides }: Pairing, drafts: Draft[]): void {
  sides.forEach(({ run, otherSeeds }, side) => {
    if (otherSeeds.length === 0) return;
    for (const open of [() => run.model, ...otherSeeds]) {
      const model = open();
      for (const { verb, slot, named, estimates } of drafts) {
        const mix = ComparedSlot.of(model, { verb, slot });
        if (mix) estimates[side].seeds.push(massesOf(mix.takes, named.key));
      }
    }
  });
}

/** The best attested first. Both sides count together, since what is tested must not depend on the sides. */
function slotsOf(a: Run, b: Run): Slot[] {
  const [inA, inB] = [knownHeads(a), knownHeads(b)];
  return [...new Set([...inA.keys(), ...inB.keys()])]
    .map((id) => {
      const [slot, verb = null] = id.split('\t');
      return { scope: { verb, slot }, heads: [inA.get(id) ?? 0, inB.get(id) ?? 0] };
    })
    .filter(({ heads }) => sum(heads) >= 2 * THIN_COUNT)
    .sort((x, y) => sum(y.heads) - sum(x.heads));
}

/** By `slotId`. */
function knownHeads({ model, tuples }: Run): Weights {
  const counts: Weights = new Map();
  function add(slot: string, verb: string, count: number) {
    addTo(counts, slot, count);
    addTo(counts, slotId({ verb, slot }), count);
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
