import { mean } from 'simple-statistics';
import { RATING_HEADING, SLOT_HEADING, VERB_HEADING } from '../base/table-headings.ts';
import { openTable, type ReadOptions } from '../base/table.ts';
import { UserError } from '../base/user-error.ts';
import { slotCalled } from '../corpus/slot-names.ts';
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

/** A list has more verbs than classes. With so many more "classes", its columns are the other way round. */
const SWAPPED_FROM = { ratio: 1.5, verbs: 4 };

/** A pair with several rows, as for several raters, gets their mean. */
export function readRatings(bytes: Uint8Array, options: ReadOptions) {
  const { rows, report } = readTable<Rating>(openTable(bytes, options, 'a table of ratings'), {
    columns: [
      ['verb', VERB_HEADING],
      ['relation', SLOT_HEADING],
      ['noun', /^(nouns?|argument|head|filler)$/, /^word$/],
      ['rating', RATING_HEADING],
    ],
    parse([verb, relation, noun, cell]) {
      // No scale of ratings runs into the thousands, so a comma marks decimals.
      const rating = Number(cell.replace('−', '-').replace(',', '.'));
      if (!Number.isFinite(rating)) return 'the rating is not a number';
      if (Math.abs(rating) > Number.MAX_SAFE_INTEGER) return 'the rating is too large to average';
      const slot = foldedWord(relation).replace(/\.$/, '');
      return {
        verb: canonicalWord(verb),
        relation: slotCalled(slot.replaceAll('_', ' ')).replaceAll(' ', '_'),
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

/** "Class" is a verb too, so beside a numbered class it is data. */
function isHeaderWithoutVerbs({ verb, class: name }: Membership): boolean {
  return [verb, name].some((cell) => /^(class(es|e)?|klasse)$/i.test(cell)) && !/\d/.test(name);
}

export function readClasses(bytes: Uint8Array, options: ReadOptions) {
  const source = openTable(bytes, options, 'a table of verb classes');
  const { rows, report, hasHeader } = readTable<Membership>(source, {
    columns: [
      ['verb', VERB_HEADING, /^(words?|members?|items?|lexemes?)$/],
      ['class', /^([a-z]+ )?(class(es|e)?|klasse|label|group|category)( [a-z]+)?$/],
    ],
    parse: ([verb, name]) =>
      /\p{L}/u.test(verb)
        ? { verb: canonicalWord(verb), class: name.normalize('NFC') }
        : 'the verb is no word',
  });
  if (!hasHeader && isHeaderWithoutVerbs(rows[0])) {
    throw new UserError(
      `The first row of ${options.name} looks like a header, but names no column of verbs. ` +
        'Give it a header row that names two columns verb and class.',
    );
  }
  const [verbs, classes] = (['verb', 'class'] as const).map(
    (key) => new Set(rows.map((row) => row[key])).size,
  );
  if (!hasHeader && classes >= Math.max(SWAPPED_FROM.verbs, SWAPPED_FROM.ratio * verbs)) {
    throw new UserError(
      `The columns of ${options.name} look swapped: the first, which should hold the verbs, has only ${verbs} ` +
        `different values, and the second has ${classes}. Add a header row that names them verb and class.`,
    );
  }
  return { rows, report };
}
