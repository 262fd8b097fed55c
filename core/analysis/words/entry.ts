import { cached } from '../../base/cached.ts';
import { largestFirst } from '../../base/tally.ts';
import { isSubject } from '../../corpus/slot-names.ts';
import { slotNames } from '../../corpus/tuples.ts';
import type { Run } from '../../run/run.ts';
import type { AttestedNoun } from '../attested-nouns.ts';
import { buildPattern, isNamed, type PatternPart, patternText } from '../pattern.ts';
import { verbNumber } from '../scope.ts';
import type { SlotLabel } from '../slot-labels.ts';
import { slotProfile } from '../slot-profile.ts';
import { weighFrames } from './verb-frames.ts';

/** A reading has this share of its verb, and this many tokens, unless it is the first. */
const LEAST = { share: 0.01, tokens: 1.5 };
const LEAST_FRAME_SHARE = 0.1;
const MOST_NOUNS = 12;
/** A noun that gives a reading less of a token belongs to another. */
const LEAST_NOUN_COUNT = 0.3;

/** A verb's part in one cluster, or in several in which it reads alike. */
export interface Reading {
  /** The largest of `clusters`. The reading's name and note go by it. */
  cluster: number;
  clusters: number[];
  /** Of the verb's tokens; p(c|v) where the run holds no tuples. */
  share: number;
  /** Expected. Null where the run holds no tuples. */
  tokens: number | null;
  /** Its main frame, filled with what this verb takes here. */
  pattern: PatternPart[];
  /** The pattern as plain text. */
  label: string;
  /** The main one first, with their shares of the reading. */
  frames: { name: string; share: number }[];
  /** Those of the main frame and then those that the others add, each with its commonest nouns in this reading. */
  slots: (SlotLabel & { nouns: AttestedNoun[] })[];
}

export interface VerbEntry {
  verb: string;
  /** Observed. Null where the run holds no tuples. */
  tokens: number | null;
  /** The tokens that the filters took from the verb besides. Null where the run had filters and does not say. */
  leftOut: number | null;
  /** The largest first. */
  readings: Reading[];
}

const entries = cached(16, (run: Run, number: number): VerbEntry => {
  const verb = run.model.verbs[number];
  const { total } = weighFrames(run, { verb });
  const least = Math.max(total * LEAST.share, run.tuples ? LEAST.tokens : 0);
  const parts = Array.from(run.model.clusterProb, (_, cluster) => ({
    cluster,
    weight: weighFrames(run, { verb, clusters: [cluster] }).total,
  }))
    .sort((a, b) => b.weight - a.weight)
    .filter(({ weight }, rank) => (rank === 0 ? weight > 0 : weight >= least))
    .map(({ cluster }) => readingOf(run, verb, [cluster], total));

  const groups: Reading[][] = [];
  for (const part of parts) {
    const group = groups.find(([first]) => readsAlike(first, part));
    if (group) group.push(part);
    else groups.push([part]);
  }
  const join = (group: Reading[]) =>
    readingOf(
      run,
      verb,
      group.map(({ cluster }) => cluster),
      total,
    );
  const readings = groups.map((group) => (group.length > 1 ? join(group) : group[0]));
  return {
    verb,
    tokens: run.tuples && total,
    leftOut: leftOutOf(run, verb),
    readings: readings.sort((a, b) => b.share - a.share),
  };
});

function leftOutOf({ settings, data }: Run, verb: string): number | null {
  if (data?.leftOut) return data.leftOut.find(([own]) => own === verb)?.[1] ?? 0;
  // A minimum for verbs takes all of a verb's tokens or none.
  return settings?.frames || settings?.minCount || settings?.minNounCount ? null : 0;
}

export function verbEntry(run: Run, verb: string): VerbEntry {
  return entries(run, verbNumber(run.model, verb));
}

/** They have one main frame, and each slot has one first filler. The smaller one's subject may say nothing. */
function readsAlike(larger: Reading, smaller: Reading): boolean {
  const lead = (slot: SlotLabel) => (isNamed(slot) ? slot.fillers[0].name : undefined);
  return (
    larger.frames[0].name === smaller.frames[0].name &&
    smaller.slots
      .slice(0, slotNames(smaller.frames[0].name).length)
      .every((slot, at) => lead(slot) === lead(larger.slots[at]) || (isSubject(slot.name) && !lead(slot)))
  );
}

function readingOf(run: Run, verb: string, clusters: number[], verbTotal: number): Reading {
  const { frames: all, total } = weighFrames(run, { verb, clusters });
  const frames = all
    .map(([name, weight]) => ({ name, share: weight / total }))
    .filter(({ share }, rank) => rank === 0 || share >= LEAST_FRAME_SHARE);
  const describe = (slot: string | number, frame?: string) => {
    const { label, heads } = slotProfile(run, { verb, clusters, frame, slot });
    const nouns = largestFirst(heads).filter(([, count]) => count >= LEAST_NOUN_COUNT);
    return { ...label, nouns: nouns.slice(0, MOST_NOUNS).map(([noun, count]) => ({ noun, count })) };
  };
  // Heads from other frames would make a pattern that nobody says, such as "take place to hospital".
  const mainSlots = slotNames(frames[0].name);
  const main = mainSlots.map((slot, at) =>
    describe(mainSlots.indexOf(slot) === mainSlots.lastIndexOf(slot) ? slot : at, frames[0].name),
  );
  const others = [...new Set(frames.flatMap(({ name }) => slotNames(name)))].filter(
    (slot) => !mainSlots.includes(slot),
  );
  const pattern = buildPattern(verb, main);
  return {
    cluster: clusters[0],
    clusters,
    share: total / verbTotal,
    tokens: run.tuples && total,
    pattern,
    label: patternText(pattern),
    frames,
    slots: [...main, ...others.map((slot) => describe(slot))],
  };
}
