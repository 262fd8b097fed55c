import type { Token } from '../corpus/conllu/sentence.ts';
import { adpositionOf, lowerLemma } from '../corpus/extract/forms.ts';
import { nominalHead } from '../corpus/extract/heads.ts';
import { prepositionOf } from '../corpus/slot-names.ts';
import { isNoun } from '../corpus/totals.ts';
import { slotNames, type Tuple, tupleAt, type Tuples } from '../corpus/tuples.ts';
import { canonicalWord } from '../hierarchy/words.ts';
import { type ParsedCorpus, readClauses } from './read-clauses.ts';
import type { SecondOrderOptions } from './second-order-options.ts';
import { addToRow, type Tally } from './tally.ts';

/** freq(n, r2, prop) of the report's section 2.3.1: for each kind, by noun and then by property. */
export type NounProperties = Record<SecondOrderOptions['kinds'][number], Tally>;

function noProperties(): NounProperties {
  return { adj: new Map(), verb: new Map(), vp: new Map(), prep: new Map() };
}

/** Tuples show no adjectives, and only those prepositions that hang on a verb. */
export function propertiesOfTuples(tuples: Tuples): NounProperties {
  const properties = noProperties();
  tuples.count.forEach((_, row) => addVerbs(properties, tupleAt(tuples, row)));
  for (const [noun, pairs] of properties.vp) {
    for (const [pair, count] of pairs) addToRow(properties.prep, noun, pair.split(' ')[1], count);
  }
  return properties;
}

export async function extractProperties(corpus: ParsedCorpus) {
  const properties = noProperties();
  const reports = await readClauses(corpus, ({ tokens }, clauses, context) => {
    for (const { tuple } of clauses) addVerbs(properties, tuple);
    for (const token of tokens) {
      if (token.upos !== 'NOUN') continue;
      const { word, first, last } = nominalHead(token, tokens, context);
      if (!isNoun(word)) continue;
      // The "hot" of "hot dog" is a part of the noun.
      const isOutside = ({ index }: Token) => index < first.index || index > last.index;
      for (const child of token.children) {
        if (child.base === 'amod' && child.upos === 'ADJ' && isOutside(child))
          addToRow(properties.adj, word, canonicalWord(lowerLemma(child)));
      }
      const preposition = adpositionOf(token, context.language);
      if (preposition) addToRow(properties.prep, word, canonicalWord(preposition));
    }
  });
  return { properties, reports };
}

function addVerbs(properties: NounProperties, { count, verb, frame, heads }: Tuple): void {
  slotNames(frame).forEach((slot, i) => {
    if (!isNoun(heads[i])) return;
    if (slot === 'obj') addToRow(properties.verb, heads[i], verb, count);
    else if (prepositionOf(slot)) addToRow(properties.vp, heads[i], `${verb} ${prepositionOf(slot)}`, count);
  });
}
