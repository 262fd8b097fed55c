import { displayWord, itemTitle } from '../../hierarchy/words.ts';

export const FEATURE_KINDS = ['verb', 'frame', 'cluster', 'reading', 'preference'] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

/** Some of a run's tokens. Its members are those of the `HeadScope` that lists them. */
export interface Feature {
  verb?: string;
  frame?: string;
  /** The tokens that are likelier in this cluster than in any other. */
  cluster?: number;
  reading?: string;
  slot?: string;
  /** The name of a plain type or everyday concept in that slot. */
  type?: string;
  noun?: string;
}

export interface NamedFeature {
  feature: Feature;
  kind: FeatureKind;
  /** A reading's or cluster's pattern, a frame, a type or a noun. For a verb, the verb. */
  name: string;
  /** Of a type. */
  gloss?: string;
  /** A type's commonest heads in the whole run, or a cluster's main verbs. */
  words?: string[];
}

export function kindOf({ frame, cluster, reading, slot }: Feature): FeatureKind {
  if (slot !== undefined) return 'preference';
  if (reading !== undefined) return 'reading';
  if (cluster !== undefined) return 'cluster';
  return frame === undefined ? 'verb' : 'frame';
}

export function featureId({ verb, frame, cluster, reading, slot, type, noun }: Feature): string {
  return JSON.stringify([verb, frame, cluster, reading, slot, type, noun]);
}

/** A reading that the user has named, and the rest that is in no reading, may not say whose they are. */
export function holdsVerb(name: string, verb: string): boolean {
  return ` ${displayWord(name)} `.includes(` ${displayWord(verb)} `);
}

/** "eat obj FOOD", "give subj:obj:iobj". */
export function featureTitle({ feature: { verb, slot, type, cluster }, kind, name }: NamedFeature): string {
  if (kind === 'cluster') return `cluster ${cluster}: ${displayWord(name)}`;
  if (kind === 'reading' && !holdsVerb(name, verb!)) return displayWord(`${verb}: ${name}`);
  if (kind === 'verb' || kind === 'reading' || verb === undefined) return displayWord(name);
  const filler = itemTitle({ kind: type === undefined ? 'word' : 'concept', name });
  return `${displayWord(verb)} ${slot === undefined ? name : `${slot} ${filler}`}`;
}

/** Verbs and clusters have rates per million words, where the corpus's length is known. All else has shares. */
export function isPerWord(feature: Feature, hasWords: boolean): boolean {
  return hasWords && ['verb', 'cluster'].includes(kindOf(feature));
}

/** What a feature's count is divided by. */
export function describeBase(feature: Feature, hasWords: boolean): string {
  const { verb, slot } = feature;
  if (isPerWord(feature, hasWords)) return 'words';
  if (verb === undefined || kindOf(feature) === 'verb') return 'verb tokens';
  return `${slot === undefined ? 'tokens' : `known ${slot} heads`} of ${displayWord(verb)}`;
}
