import { summariseClusters } from '../../analysis/clusters/summaries.ts';
import { type RankedVerb, rankVerbs } from '../../analysis/clusters/verbs.ts';
import { observedHeads, rankFrames, type SlotAddress } from '../../analysis/frames.ts';
import { glossOf, isConcept, itemAtEnd, nameOf } from '../../analysis/items.ts';
import { massOf, type ModelPreference, slotPreference } from '../../analysis/preference.ts';
import { DEFAULT_LAMBDA, DEFAULT_MIN_SUPPORT, type Scoring, supportedScore } from '../../analysis/ranking.ts';
import { notesByCluster } from '../../analysis/readings/cluster-notes.ts';
import { rankWords, slotWords } from '../../analysis/slot-words.ts';
import { topConcepts } from '../../analysis/top-concepts.ts';
import type { Model, Slot } from '../../model/model.ts';
import type { Score } from '../../model/scores.ts';
import { findNote, type Note } from '../../run/notes.ts';
import type { Run } from '../../run/run.ts';

export const DEFAULT_TOP = 20;
/** For a page of a paper, or a picture. */
export const BRIEF = { top: 5, leastFrameShare: 0.1 };

export interface DigestOptions {
  score: Score;
  /** The length of each list of verbs, frames, concepts or words. */
  top?: number;
  minSupport?: number;
  /** Frames with less of their cluster are left out, unless they are its likeliest. */
  leastFrameShare?: number;
}

/** What a model says, as plain data: the JSON export, and the source of the text and the table. */
export interface Digest extends Pick<Run, 'data' | 'settings' | 'warnings'> {
  score: Score;
  minSupport: number;
  hierarchy: string | null;
  /** The largest first. */
  clusters: ClusterDigest[];
}

export interface ClusterDigest {
  cluster: number;
  label: string;
  /** The user's own, or ''. */
  name: string;
  note: string;
  /** The verbs whose reading in this cluster the user has named or annotated. */
  readings: (Omit<Note, 'cluster'> & { verb: string })[];
  probability: number;
  tokens: number | null;
  /** The most relevant first. */
  verbs: RankedVerb[];
  frames: { frame: string; probability: number; slots: SlotDigest[] }[];
}

export interface SlotDigest {
  slot: string;
  kind: Slot['kind'];
  /** The expected count of its observed heads. */
  heads: number | null;
  /** The best score first. */
  preferences: ScoredItem[];
}

export interface ScoredItem {
  kind: 'concept' | 'word';
  name: string;
  /** The concept's identifier in its wordnet; for a word, that of its sense; '' in a simple slot. */
  id: string;
  gloss: string;
  p: number;
  q: number;
  /** Null where div lacks support. */
  score: number | null;
  /** One of the most specific concepts that hold the slot's preference. */
  top: boolean;
}

export function digestRun(run: Run, options: DigestOptions): Digest {
  const { model, data, settings, warnings } = run;
  const notes = notesByCluster(run);
  const { score, top = DEFAULT_TOP, minSupport = DEFAULT_MIN_SUPPORT, leastFrameShare = 0.01 } = options;
  const scoring = { score, minSupport };
  const framesOf = (cluster: number) =>
    rankFrames(model, cluster, top)
      .filter(({ probability }, rank) => rank === 0 || probability >= leastFrameShare)
      .map(({ frame, name, probability }) => ({
        frame: name,
        probability,
        slots: model.frames[frame].slots.map((_, slot) =>
          digestSlot(model, { cluster, frame, slot }, scoring, top),
        ),
      }));
  const clusters = summariseClusters(run).map(({ cluster, label, probability, tokens, empty }) => ({
    cluster,
    label,
    ...annotationsOf(notes, cluster),
    probability,
    tokens,
    verbs: empty ? [] : rankVerbs(model, cluster, DEFAULT_LAMBDA, top),
    frames: empty ? [] : framesOf(cluster),
  }));
  return { ...scoring, data, settings, hierarchy: model.prior?.hierarchy.name ?? null, warnings, clusters };
}

function annotationsOf(notes: Note[], cluster: number): Pick<ClusterDigest, 'name' | 'note' | 'readings'> {
  const { name, note } = findNote(notes, cluster);
  const readings = notes.flatMap(({ cluster: its, verb, ...texts }) =>
    its === cluster && verb !== null ? [{ verb, ...texts }] : [],
  );
  return { name, note, readings };
}

function digestSlot(model: Model, address: SlotAddress, scoring: Scoring, count: number): SlotDigest {
  const { cluster } = address;
  const slot = model.frames[address.frame].slots[address.slot];
  let preferences: ScoredItem[] = [];
  if (slot.kind === 'simple') {
    preferences = rankWords(slotWords(model, address), scoring, count).map(({ word, p, q, score }) => {
      return { kind: 'word', name: word, id: '', gloss: '', p, q, score, top: false };
    });
  } else if (
    slot.kind === 'nominal' &&
    model.prior &&
    slot.firstKept[cluster + 1] > slot.firstKept[cluster]
  ) {
    preferences = scoredConcepts(slotPreference(model.prior, slot, cluster), scoring, count);
  }
  return { slot: slot.name, kind: slot.kind, heads: observedHeads(model, address), preferences };
}

/** The top concepts, and as many as there is room for of those that the slot has its own estimates for. */
function scoredConcepts(preference: ModelPreference, scoring: Scoring, count: number): ScoredItem[] {
  const { hierarchy, kept } = preference;
  const { conceptCount, conceptIds, edgeParent } = hierarchy;
  const tops = topConcepts(preference);
  const items = new Set([...tops, ...Array.from(kept, (edge) => itemAtEnd(hierarchy, edge))]);
  const byScore = (a: ScoredItem, b: ScoredItem) => (b.score ?? -1) - (a.score ?? -1);
  return Array.from(items, (item): ScoredItem => {
    const [p, q] = [preference.p, preference.q].map((walk) => massOf(hierarchy, walk, item));
    const concept = isConcept(hierarchy, item);
    return {
      kind: concept ? 'concept' : 'word',
      name: nameOf(hierarchy, item),
      id: conceptIds[concept ? item : edgeParent[item - conceptCount]],
      gloss: glossOf(hierarchy, item),
      p,
      q,
      score: supportedScore(scoring, p, q),
      top: tops.includes(item),
    };
  })
    .sort((a, b) => Number(b.top) - Number(a.top) || byScore(a, b))
    .slice(0, count)
    .sort(byScore);
}
