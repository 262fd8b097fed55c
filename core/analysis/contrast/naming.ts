import { largestFirst } from '../../base/tally.ts';
import { isNoun } from '../../corpus/totals.ts';
import { summariseClusters } from '../clusters/summaries.ts';
import { kindsOfSlot, liesInType } from '../plain/slot-kinds.ts';
import { readingsOf } from '../readings/readings.ts';
import type { Trained } from '../scope.ts';
import { headCounts } from '../uses.ts';
import type { Counted } from './census.ts';
import { kindOf, type NamedFeature } from './features.ts';

const MOST_WORDS = 4;

/** Patterns take time, so name only what is shown. */
export function nameFeature(
  run: Trained,
  { feature, types }: Pick<Counted, 'feature' | 'types'>,
): NamedFeature {
  const { verb, frame, cluster, reading, type, noun } = feature;
  const named = { feature, kind: kindOf(feature) };
  if (cluster !== undefined) {
    const { label, verbs } = summariseClusters(run).find((each) => each.cluster === cluster)!;
    return { ...named, name: label, words: verbs.slice(0, MOST_WORDS) };
  }
  if (reading !== undefined) {
    const label = readingsOf(run, verb!).readings.find(({ id }) => id === reading)?.label;
    return { ...named, name: label ?? reading };
  }
  return { ...named, name: type ?? noun ?? frame ?? verb!, ...(type && { gloss: types?.[0].gloss }) };
}

/** The commonest nouns of a type in its verb's slot. */
export function nounsOfType(run: Trained, { verb, slot, type }: NamedFeature['feature']): string[] {
  const kinds = kindsOfSlot(run, { verb, slot });
  return largestFirst(new Map(headCounts(run, { verb, slot })))
    .flatMap(([head]) => (isNoun(head) && liesInType(kinds.get(head), type!) ? [head] : []))
    .slice(0, 2 * MOST_WORDS);
}
