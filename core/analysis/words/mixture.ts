import { UserError } from '../../base/user-error.ts';
import { sum } from '../../corpus/totals.ts';
import { verbFrameJoint, verbNumbers } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import type { SlotAddress } from '../frames.ts';
import { mixedPreference, type Preference } from '../preference.ts';
import { mixedWords, type SlotWords } from '../slot-words.ts';

/** Smoothing puts a trace of every verb into every cluster and frame. Lighter parts are not worth a walk. */
const LEAST_WEIGHT = 1e-5;

/** Some of a verb's uses: all of them, or those in one frame, or those in the clusters of one reading. */
export interface VerbScope {
  verb: string;
  frame?: string | null;
  clusters?: number[] | null;
}

/** A slot by name, in all frames that have it. Where a frame repeats the name, the first counts. */
export interface VerbSlot extends VerbScope {
  slot: string;
}

/** Its JSON, which is the same for equal scopes. */
export function scopeKey({ verb, frame = null, clusters = null }: VerbScope): string {
  return JSON.stringify({ verb, frame, clusters });
}

export function verbNumber(model: Model, verb: string): number {
  const number = verbNumbers(model).get(verb);
  if (number === undefined) throw new UserError(`This run has no verb “${verb}”.`);
  return number;
}

/** The frames that have a slot, each with the slot's position. */
export function framesWith({ frames }: Model, name: string): { frame: number; slot: number }[] {
  return frames
    .map(({ slots }, frame) => ({ frame, slot: slots.findIndex((slot) => slot.name === name) }))
    .filter(({ slot }) => slot >= 0);
}

/** The clusters and frames behind a verb's slot, weighted by p(c, f | verb, slot). None for an unknown verb or slot. */
function slotParts(model: Model, wanted: VerbSlot): (SlotAddress & { weight: number })[] {
  const verb = verbNumbers(model).get(wanted.verb);
  if (verb === undefined) return [];
  const places = framesWith(model, wanted.slot)
    .filter(({ frame }) => model.frames[frame].name === (wanted.frame ?? model.frames[frame].name))
    .map((place) => ({ ...place, joint: verbFrameJoint(model, verb, place.frame) }));
  const clusters = wanted.clusters ?? [...model.clusterProb.keys()];
  const total = sum(places.map(({ joint }) => sum(clusters.map((cluster) => joint[cluster]))));
  return normalised(
    places.flatMap(({ frame, slot, joint }) =>
      clusters
        .filter((cluster) => joint[cluster] > total * LEAST_WEIGHT)
        .map((cluster) => ({ frame, slot, cluster, weight: joint[cluster] })),
    ),
  );
}

export function normalised<Part extends { weight: number }>(parts: Part[]): Part[] {
  const total = sum(parts.map(({ weight }) => weight));
  return parts.map((part) => ({ ...part, weight: part.weight / total }));
}

/** A verb slot's preference, with the clusters mixed by p(c | v, f). Null where the slot has no hierarchy. */
export function verbPreference(model: Model, wanted: VerbSlot): Preference | null {
  const parts = slotParts(model, wanted).flatMap((part) => {
    const slot = model.frames[part.frame].slots[part.slot];
    return slot.kind === 'nominal' ? [{ ...part, slot }] : [];
  });
  return model.prior && parts.length > 0 ? mixedPreference(model.prior, parts) : null;
}

/** The same for a simple slot. */
export function verbWords(model: Model, wanted: VerbSlot): SlotWords {
  const mixed = new Map<string, { p: number; q: number }>();
  const parts = slotParts(model, wanted);
  for (const frame of new Set(parts.map((part) => part.frame))) {
    const inFrame = parts.filter((part) => part.frame === frame);
    const weight = sum(inFrame.map((part) => part.weight));
    const { words, p, q } = mixedWords(model, frame, inFrame[0].slot, inFrame);
    words.forEach((word, at) => {
      let sums = mixed.get(word);
      if (!sums) mixed.set(word, (sums = { p: 0, q: 0 }));
      sums.p += p[at];
      sums.q += weight * q[at];
    });
  }
  const column = (name: 'p' | 'q') => Float64Array.from(mixed.values(), (sums) => sums[name]);
  return { words: [...mixed.keys()], p: column('p'), q: column('q') };
}
