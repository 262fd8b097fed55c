import { isOblique } from '../corpus/slot-names.ts';
import { sum } from '../corpus/totals.ts';
import { slotNames } from '../corpus/tuples.ts';
import { frameWeight, verbNumbers } from '../model/joint.ts';
import { frameNames, type Model } from '../model/model.ts';
import { shorteningOf } from '../model/modelled.ts';
import type { Run } from '../run/run.ts';
import type { Part, SlotAddress } from './frames.ts';
import { mixedPreference, type Preference } from './preference.ts';
import { clustersOfReading } from './readings/clusters.ts';
import { cachedByScope, holdsTuples, placesOf, type Scope } from './scope.ts';
import { mixedWords, type SlotWords } from './slot-words.ts';

/** Smoothing puts a trace of every verb into every cluster and frame. A part with less of the heaviest is not worth a walk. */
const LEAST_WEIGHT = 1e-4;

/** What a slot takes. One without a hierarchy has words. */
export type Takes = Preference | SlotWords;

export function normalised<Some extends { weight: number }>(parts: Some[]): Some[] {
  const total = sum(parts.map(({ weight }) => weight));
  for (const part of parts) part.weight /= total;
  return parts;
}

function mix(model: Model, scope: Scope, parts: Part[]): Takes {
  const nominal = [];
  for (const { frame, slot: position, cluster, weight } of parts) {
    const slot = model.frames[frame].slots[position];
    if (slot.kind === 'nominal') nominal.push({ slot, cluster, weight });
  }
  return model.prior && nominal.length > 0
    ? mixedPreference(model.prior, normalised(nominal))
    : mixedWords(model, scope, normalised(parts));
}

/** The mixture of one part. */
export function slotAt(model: Model, address: SlotAddress): Takes {
  return mix(model, address, [{ ...address, weight: 1 }]);
}

/** What a scope's slot takes: its clusters and frames, mixed by p(c, f | scope). Null where the model has none. */
export function mixtureOf(model: Model, scope: Scope): Takes | null {
  const verb = typeof scope.verb === 'string' ? verbNumbers(model).get(scope.verb) : null;
  if (verb === undefined) return null;
  const clusters = scope.clusters ?? [...model.clusterProb.keys()];
  const found: Part[] = [];
  let heaviest = 0;
  for (const { frame, slot } of placesOf(model, scope)) {
    if (model.frames[frame].slots[slot].kind === 'ignored') continue;
    for (const cluster of clusters) {
      const weight = frameWeight(model, cluster, frame, verb);
      heaviest = Math.max(heaviest, weight);
      if (weight > heaviest * LEAST_WEIGHT) found.push({ frame, slot, cluster, weight });
    }
  }
  const parts = found.filter(({ weight }) => weight > heaviest * LEAST_WEIGHT);
  return parts.length > 0 ? mix(model, scope, parts) : null;
}

export function slotNameOf(model: Model, { frame, slot }: Scope): string {
  if (typeof slot !== 'number') return slot ?? '';
  return slotNames(typeof frame === 'number' ? frameNames(model)[frame] : (frame ?? ''))[slot];
}

/** The model knows a reading as the clusters that its tokens fall in. */
function inClusters(run: Run, scope: Scope): Scope {
  const { verb, reading } = scope;
  const found = verb && reading && holdsTuples(run) ? clustersOfReading(run, verb, reading) : [];
  return found.length > 0 ? { ...scope, clusters: found.map(({ cluster }) => cluster) } : scope;
}

/** The mixture, also in a frame that the model shortens. Of an oblique that it has lost, it expects any noun. */
export const expectedIn = cachedByScope(32, (run: Run, asked): Takes => {
  const { model } = run;
  const scope = inClusters(run, asked);
  const { verb, frame } = scope;
  const slot = slotNameOf(model, scope);
  const short = verb && typeof frame === 'string' && holdsTuples(run) && shorteningOf(run).frame(verb, frame);
  const modelled = short && short !== frame ? { ...scope, frame: short, slot } : scope;
  if (model.prior && isOblique(slot) && placesOf(model, modelled).length === 0)
    return mixedPreference(model.prior, []);
  return (
    mixtureOf(model, modelled) ?? {
      words: [],
      numbers: new Map(),
      p: new Float64Array(),
      q: new Float64Array(),
    }
  );
});
