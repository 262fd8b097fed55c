import { lookUp } from '../hierarchy/look-up.ts';
import type { Model } from '../model/model.ts';
import { sharesUnder } from './keys.ts';
import { mixedPreference } from './preference.ts';

export interface HeadWeight {
  /** How much of a head counts, from 0 to 1. */
  of: (head: string) => number;
  /** Those that are searched only if asked for by name. The verb "run" in a simple slot lies under no concept. */
  barredSlots?: Set<string>;
}

export function simpleSlots({ frames }: Model): Set<string> {
  return new Set(
    frames.flatMap(({ slots }) => slots.flatMap(({ kind, name }) => (kind === 'simple' ? [name] : []))),
  );
}

/** Any spelling of a noun. */
export function nounWeight(model: Model, noun: string): HeadWeight {
  const { prior } = model;
  const leaf = prior ? lookUp(prior.hierarchy, noun) : -1;
  if (!prior || leaf < 0) return { of: (head) => Number(head === noun) };
  return { of: (head) => Number(lookUp(prior.hierarchy, head) === leaf), barredSlots: simpleSlots(model) };
}

/** The a-priori share of a head's senses under a concept. */
export function conceptWeight(model: Model, concept: number): HeadWeight {
  const sharesOf = model.prior && sharesUnder(mixedPreference(model.prior, []), [concept], 'q');
  return { of: (head) => sharesOf?.(head)?.get(concept) ?? 0, barredSlots: simpleSlots(model) };
}
