import { largestFirst } from '../../base/tally.ts';
import { isNoun } from '../../corpus/totals.ts';
import { summariseClusters } from '../clusters/summaries.ts';
import { kindsOfSlot, liesInType } from '../plain/slot-kinds.ts';
import { readingsOf } from '../readings/readings.ts';
import type { Trained } from '../scope.ts';
import { headCounts } from '../uses.ts';
import type { Counted } from './census.ts';
import { type Feature, kindOf, type NamedFeature } from './features.ts';

const MOST_WORDS = 4;

export function nameFeature(run: Trained, counted: Counted): NamedFeature {
  const { feature, gloss } = counted;
  const kind = kindOf(feature);
  if (kind === 'cluster' || kind === 'reading')
    return { feature, kind, ...(counted.pattern ??= patternOf(run, feature)) };
  const { verb, frame, type, noun } = feature;
  return { feature, kind, name: type ?? noun ?? frame ?? verb!, ...(gloss && { gloss }) };
}

/** It takes time, so name only what is shown. */
function patternOf(run: Trained, { verb, cluster, reading }: Feature): NonNullable<Counted['pattern']> {
  if (verb !== undefined)
    return { name: readingsOf(run, verb).readings.find(({ id }) => id === reading)?.label ?? reading! };
  const { label, verbs } = summariseClusters(run).find((each) => each.cluster === cluster)!;
  return { name: label, words: verbs.slice(0, MOST_WORDS) };
}

/** The commonest nouns of a type in its verb's slot. */
export function nounsOfType(run: Trained, { verb, slot, type }: Feature): string[] {
  const kinds = kindsOfSlot(run, { verb, slot });
  return largestFirst(new Map(headCounts(run, { verb, slot })))
    .flatMap(([head]) => (isNoun(head) && liesInType(kinds.get(head), type!) ? [head] : []))
    .slice(0, 2 * MOST_WORDS);
}
