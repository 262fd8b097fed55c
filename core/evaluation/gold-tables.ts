import { mean } from 'simple-statistics';
import type { ReadOptions } from '../corpus/read-tuples.ts';
import { canonicalWord, foldedWord } from '../hierarchy/words.ts';
import { readTable } from './read-table.ts';
import { groupsOf } from './tally.ts';

export interface Rating {
  verb: string;
  /** A slot's name. */
  relation: string;
  noun: string;
  rating: number;
}

/** A verb with several classes has several of these. */
export interface Membership {
  verb: string;
  class: string;
}

const VERB = /^(verbs?|verben|verbes?|(verb )?lemma|predicate)$/i;
const RELATIONS = new Map([
  ['dobj', 'obj'],
  ['object', 'obj'],
  ['nsubj', 'subj'],
  ['subject', 'subj'],
]);

/** A pair with several rows, as for several raters, gets their mean. */
export function readRatings(bytes: Uint8Array, options: ReadOptions) {
  const { rows, report } = readTable<Rating>(bytes, options, {
    what: 'a table of ratings',
    columns: [
      ['verb', VERB],
      ['relation', /^(rel|relation|slot|role|function|deprel)$/i],
      ['noun', /^(nouns?|argument|head|filler)$/i],
      ['rating', /^(mean |average )?(ratings?|score|plausibility|judge?ment)( ?\(.*\))?$|^mean$/i],
    ],
    parse([verb, relation, noun, cell]) {
      // No scale of ratings runs into the thousands, so a comma marks decimals.
      const rating = Number(cell.replace('−', '-').replace(',', '.'));
      if (!Number.isFinite(rating)) return 'the rating is not a number';
      if (Math.abs(rating) > Number.MAX_SAFE_INTEGER) return 'the rating is too large to average';
      const slot = foldedWord(relation).replace(/\.$/, '');
      return {
        verb: canonicalWord(verb),
        relation: RELATIONS.get(slot) ?? slot,
        noun: canonicalWord(noun),
        rating,
      };
    },
  });
  const pairs = groupsOf(rows, ({ verb, relation, noun }) => [foldedWord(verb), relation, noun].join(' '));
  return {
    rows: pairs.map(([, own]) => ({ ...own[0], rating: mean(own.map(({ rating }) => rating)) })),
    report,
  };
}

export function readClasses(bytes: Uint8Array, options: ReadOptions) {
  return readTable<Membership>(bytes, options, {
    what: 'a table of verb classes',
    columns: [
      ['verb', VERB],
      ['class', /^([a-z]+ )?(class(es|e)?|klasse|label|group|category)( [a-z]+)?$/i],
    ],
    parse: ([verb, name]) =>
      /\p{L}/u.test(verb)
        ? { verb: canonicalWord(verb), class: name.normalize('NFC') }
        : 'the verb is no word',
  });
}
