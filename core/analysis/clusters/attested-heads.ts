// A run's lines are due within a second, and weighing all tuples of their verbs takes many. So a line weighs a
// systematic sample of them, against only those clusters that have a real part in the verb's frame.
import { firstNotBefore } from '../../base/binary-search.ts';
import { sum } from '../../corpus/totals.ts';
import { type Tuples, UNPINNED } from '../../corpus/tuples.ts';
import { lookUp } from '../../hierarchy/look-up.ts';
import { headRowsOf } from '../../model/head-probs.ts';
import { verbFrameJoint } from '../../model/joint.ts';
import type { Model, Slot } from '../../model/model.ts';
import { mixedWalk } from '../../model/walk.ts';
import { highest } from '../highest.ts';
import { type Trained, verbNumber } from '../scope.ts';

/** So many of the sampled tokens should fall to the cluster. */
const SAMPLE = { wanted: 140, most: 500 };
const RIVALS = { most: 5, leastShare: 0.03 };

/** What a verb takes in one frame of one cluster. */
export interface AttestedHeads {
  tokens: number;
  slots: {
    /** Placeholders included. */
    heads: Map<string, number>;
    /** The rare heads that stand for those that were not drawn. */
    standIns: Set<string>;
  }[];
}

/** p(head | cluster, frame, slot), or 1 for a head that leaves the slot open. */
function headProbability(model: Model, slot: Slot, cluster: number): (head: string) => number {
  const { prior } = model;
  if (slot.kind === 'nominal' && prior) {
    const walk = mixedWalk(prior, [{ slot, cluster, weight: 1 }]);
    return (head) => {
      const leaf = lookUp(prior.hierarchy, head);
      return leaf < 0 ? 1 : walk.reach(leaf);
    };
  }
  const rowsOf = headRowsOf(model, slot);
  return (head) => {
    const found = rowsOf(head);
    return typeof found === 'string' ? 1 : found.rows[0][cluster];
  };
}

function rowsOf(tuples: Tuples, verbName: string, frameName: string): [from: number, to: number] {
  const [verb, frame] = [tuples.verbs.indexOf(verbName), tuples.frames.indexOf(frameName)];
  const startOf = (wanted: number) =>
    firstNotBefore(tuples.count.length, (row) => tuples.frame[row] - frame || tuples.verb[row] - wanted);
  return verb < 0 || frame < 0 ? [0, 0] : [startOf(verb), startOf(verb + 1)];
}

/** Rows with the counts that they stand for: all of them, or about `size` at even steps through the tokens. */
function sampleRows(
  { count }: Tuples,
  [from, to]: [number, number],
  size: number,
): [row: number, count: number][] {
  const step = to - from > size ? sum(count.subarray(from, to)) / size : 0;
  const sample: [number, number][] = [];
  for (let row = from, passed = step / 2; row < to; row++) {
    if (count[row] >= step) sample.push([row, count[row]]);
    else if ((passed += count[row]) >= step) {
      sample.push([row, step]);
      passed -= step;
    }
  }
  return sample;
}

/** A head has its true count times its mean share, so that chance does not rank the nouns. */
function headsIn(
  { heads, firstHead, count, words }: Tuples,
  [from, to]: [number, number],
  sample: { row: number; count: number; share: number }[],
  slot: number,
): AttestedHeads['slots'][number] {
  const drawn = new Map<number, { sampled: number; own: number; all: number }>();
  for (const { row, count: sampled, share } of sample) {
    const word = heads[firstHead[row] + slot];
    const sums = drawn.get(word) ?? drawn.set(word, { sampled: 0, own: 0, all: 0 }).get(word)!;
    sums.sampled += sampled;
    sums.own += sampled * share;
  }
  for (let row = from; row < to; row++) {
    const sums = drawn.get(heads[firstHead[row] + slot]);
    if (sums) sums.all += count[row];
  }
  const step = Math.min(...sample.map((each) => each.count));
  const found = { heads: new Map<string, number>(), standIns: new Set<string>() };
  for (const [word, { sampled, own, all }] of drawn) {
    found.heads.set(words[word], (own / sampled) * Math.max(all, step));
    if (all < step) found.standIns.add(words[word]);
  }
  return found;
}

/** What it works out on the way stays with the function that it returns. */
export function attestedHeadsOf({ model, tuples }: Trained) {
  const known = new Map<number, ((word: number) => number)[]>();
  function slotsOf(cluster: number, frame: number) {
    const key = frame * model.clusterCount + cluster;
    if (known.has(key)) return known.get(key)!;
    const slots = model.frames[frame].slots.map((slot) => {
      const [find, found] = [headProbability(model, slot, cluster), new Map<number, number>()];
      return (word: number) => found.get(word) ?? found.set(word, find(tuples.words[word])).get(word)!;
    });
    return known.set(key, slots).get(key)!;
  }

  return (cluster: number, verb: string, frame: number): AttestedHeads => {
    const { name, slots } = model.frames[frame];
    const joint = verbFrameJoint(model, verbNumber(model, verb), frame);
    const total = sum(joint);
    const rivals = highest(joint, RIVALS.most).filter(
      (other) => other !== cluster && joint[other] >= total * RIVALS.leastShare,
    );
    const size = Math.min((SAMPLE.wanted * total) / joint[cluster] || 0, SAMPLE.most);

    function shareOf(row: number): number {
      if (tuples.pin[row] !== UNPINNED) return Number(tuples.pin[row] === cluster);
      if (rivals.length === 0) return 1;
      const weigh = (each: number) =>
        slotsOf(each, frame).reduce(
          (p, of, slot) => p * of(tuples.heads[tuples.firstHead[row] + slot]),
          joint[each],
        );
      const own = weigh(cluster);
      return own / rivals.reduce((all, rival) => all + weigh(rival), own) || 0;
    }

    const rows = rowsOf(tuples, verb, name);
    const sample = sampleRows(tuples, rows, size).map(([row, count]) => ({
      row,
      count,
      share: shareOf(row),
    }));
    return {
      tokens: sum(sample.map(({ count, share }) => count * share)),
      slots: slots.map((_, slot) => headsIn(tuples, rows, sample, slot)),
    };
  };
}
