import { largestFirst } from '../../base/tally.ts';
import { sum } from '../../corpus/totals.ts';
import { lookUp } from '../../hierarchy/look-up.ts';
import { priorWalk } from '../../model/walk.ts';
import type { Run } from '../../run/run.ts';
import type { AttestedNoun } from '../attested-nouns.ts';
import { conceptWeight, type HeadWeight, nounWeight } from '../head-weights.ts';
import { childrenOf, isConcept } from '../items.ts';
import { slotPreference } from '../preference.ts';
import { holdsTuples } from '../scope.ts';
import { forEachHead } from '../uses.ts';
import { type ConceptRef, conceptRef, describeConcept, type Sense, sensesOf } from './concepts.ts';
import { scorerOf } from './noun-fit.ts';
import { type Selectors, selectorsOf } from './selectors.ts';

const MOST_NOUNS = 40;
const MOST_KINDS = 20;

export interface NounPage extends Selectors {
  /** With their a-priori shares. None without a hierarchy. */
  senses: (Sense & { share: number })[];
  observed: number | null;
}

export interface ConceptPage extends Selectors, Sense {
  /** The concepts right below it, the likeliest first. */
  kinds: ConceptRef[];
  /** Counts here are weighted by the a-priori share of a noun's senses under the concept. */
  nouns: AttestedNoun[];
  observed: number | null;
}

/** Null where the model cannot generate the noun. */
export function nounPage(run: Run, noun: string): NounPage | null {
  const { model } = run;
  const { prior } = model;
  const leaf = prior ? lookUp(prior.hierarchy, noun) : -1;
  const { bySlot, observed } = countHeads(run, nounWeight(model, noun));
  const passing = (frame: number, slot: number) => {
    if (leaf >= 0 && model.frames[frame].slots[slot].kind === 'simple') return null;
    const probs = scorerOf(model).headProbs(frame, slot, noun);
    return typeof probs === 'string' ? null : probs;
  };
  const selectors = selectorsOf(model, passing, bySlot);
  if (leaf < 0 && selectors.slots.length === 0) return null;
  const senses = prior && leaf >= 0 ? sensesOf(prior.hierarchy, priorWalk(prior), leaf) : [];
  return { ...selectors, senses, observed };
}

/** Null where the run's hierarchy lacks the concept. */
export function conceptPage(run: Run, id: string): ConceptPage | null {
  const { model } = run;
  const { prior } = model;
  const concept = prior?.hierarchy.conceptIds.indexOf(id) ?? -1;
  if (!prior || concept < 0) return null;
  const { hierarchy } = prior;
  const q = priorWalk(prior);
  const { bySlot, byNoun, observed } = countHeads(run, conceptWeight(model, concept));
  const passing = (frame: number, position: number) => {
    const slot = model.frames[frame].slots[position];
    if (slot.kind !== 'nominal') return null;
    return model.clusterProb.map((_, cluster) => {
      const keepsEdges = slot.firstKept[cluster + 1] > slot.firstKept[cluster];
      return (keepsEdges ? slotPreference(prior, slot, cluster).p : q).reach(concept);
    });
  };
  return {
    ...describeConcept(hierarchy, q, concept),
    ...selectorsOf(model, passing, bySlot),
    kinds: childrenOf(hierarchy, concept)
      .filter((child) => isConcept(hierarchy, child))
      .sort((a, b) => q.reach(b) - q.reach(a))
      .slice(0, MOST_KINDS)
      .map((child) => conceptRef(hierarchy, child)),
    nouns: largestFirst(byNoun)
      .slice(0, MOST_NOUNS)
      .map(([noun, count]) => ({ noun, count })),
    observed,
  };
}

function countHeads(run: Run, weight: HeadWeight) {
  if (!holdsTuples(run)) return { bySlot: null, byNoun: new Map<string, number>(), observed: null };
  const { verbs, verb, words, count } = run.tuples;
  const wordCounts = new Float64Array(words.length);
  const verbCounts = new Map<string, Float64Array>();
  forEachHead(run, {}, weight, (word, row, share, slot) => {
    if (!verbCounts.has(slot)) verbCounts.set(slot, new Float64Array(verbs.length));
    verbCounts.get(slot)![verb[row]] += count[row] * share;
    wordCounts[word] += count[row] * share;
  });
  const byNoun = byName(words, wordCounts);
  const bySlot = new Map(Array.from(verbCounts, ([slot, counts]) => [slot, byName(verbs, counts)]));
  return { bySlot, byNoun, observed: sum([...byNoun.values()]) };
}

function byName(names: string[], counts: Float64Array): Map<string, number> {
  const named = new Map<string, number>();
  for (let at = 0; at < counts.length; at++) if (counts[at] > 0) named.set(names[at], counts[at]);
  return named;
}
