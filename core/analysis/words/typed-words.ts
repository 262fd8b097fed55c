import { cached } from '../../base/cached.ts';
import { nounTotals } from '../../corpus/totals.ts';
import type { Tuples } from '../../corpus/tuples.ts';
import { edgesIntoNode } from '../../hierarchy/edges.ts';
import { irregularNoun, isAlsoLemma, lemmasOf } from '../../hierarchy/english-forms.ts';
import { languageOf, lookUp, pronounPlaceholder } from '../../hierarchy/look-up.ts';
import {
  displayWord,
  foldedWord,
  LOCATION,
  ORGANISATION,
  PERSON,
  PLACEHOLDERS,
} from '../../hierarchy/words.ts';
import { verbMarginals, verbNumbers } from '../../model/joint.ts';
import type { ScoringRun } from '../../model/own-counts.ts';
import { isCapitalised, isGivenName, namesPerson, placeholderOfName } from './typed-names.ts';

/** Before a word, it asks for that very word: "=glasses". */
const LITERAL = /^=(?=.)/;
/** A form that is so much rarer than its lemma in the run's tuples is a lemmatiser's slip. */
const SLIP_RATIO = 5;
/** "john" is a name, unless the corpus has it as a noun more often than this. */
const RARE_SHARE = 1e-5;
/** A name that nothing else tells the kind of is a place in these slots, and a person in others. */
const PLACE_SLOTS = new Set(['pp-in', 'pp-into', 'pp-near']);

/** A word that was scored as another, or not at all. */
export interface Rereading {
  typed: string;
  /** Null where it was left out. */
  read: string | null;
  /** Where a capital left that open. */
  kind?: 'name' | 'common noun';
}

/** "John as a name, <PERSON>; eggs as egg; without the" */
export function describeRereadings(all: Rereading[]): string {
  const leftOut = all.flatMap(({ typed, read }) => (read === null ? displayWord(typed) : []));
  const changed = all.flatMap(({ typed, read, kind }) =>
    read === null ? [] : `${displayWord(typed)} as ${kind ? `a ${kind}, ` : ''}${displayWord(read)}`,
  );
  return [...changed, ...(leftOut.length > 0 ? [`without ${[...new Set(leftOut)].join(', ')}`] : [])].join(
    '; ',
  );
}

/** Capitals alone are no news. */
export function isNews({ typed, read, kind }: Rereading): boolean {
  if (kind) return true;
  return (
    read === null ||
    ![typed, typed.replace(LITERAL, '')].some((word) => foldedWord(word) === foldedWord(read))
  );
}

/** Without a wordnet, a run may be of any language. */
export function isEnglish({ model: { prior } }: ScoringRun): boolean {
  return prior !== null && languageOf(prior.hierarchy) === 'en';
}

/** "Saw" and "found" are past tenses `afterSubject`, and lemmas otherwise. An unknown verb stays as it is. */
export function readVerb(run: ScoringRun, typed: string, afterSubject = false): string {
  const { model } = run;
  const numbers = verbNumbers(model);
  const word = numbers.has(foldedWord(typed)) ? typed : typed.replace(LITERAL, '');
  const spelled = numbers.has(word) || !numbers.has(foldedWord(word)) ? word : foldedWord(word);
  const isKnown = numbers.has(spelled);
  if (word !== typed || (!isEnglish(run) && (isKnown || model.prior))) return spelled;
  if (isKnown && isAlsoLemma(spelled) && !afterSubject) return spelled;
  const shareOf = (verb: string) => (numbers.has(verb) ? verbMarginals(model)[numbers.get(verb)!] : 0);
  const lemmas = lemmasOf(foldedWord(word), 'verb', !isKnown).filter((lemma) => numbers.has(lemma));
  // "Singing" is not of "singe".
  const lemma = lemmas.find((each) => lemmas.every((other) => shareOf(other) <= SLIP_RATIO * shareOf(each)));
  return lemma && (!isKnown || shareOf(lemma) > SLIP_RATIO * shareOf(spelled)) ? lemma : spelled;
}

const wordCounts = cached(1, (tuples: Tuples) => {
  const totals = nounTotals(tuples, []);
  return new Map(tuples.words.map((word, at) => [word, totals[at]]));
});

/** Where a head stands. */
export interface Setting {
  slot: string;
  /** Whether the slot can generate a head. */
  knows: (head: string) => boolean;
  /** What a phrase tells: a capital inside it marks a name, and so may a bare subject; a determiner marks none. */
  cue?: 'inside' | 'subject' | 'determiner';
}

/** A name as its placeholder, and a form as its lemma, unless the run's own tuples spell it so. An unknown head stays. */
export function readHead(run: ScoringRun, typed: string, setting: Setting): Rereading & { read: string } {
  const { knows } = setting;
  const word = LITERAL.test(typed) && !knows(typed) ? typed.slice(1) : typed;
  if (PLACEHOLDERS.has(word.toUpperCase())) return { typed, read: word.toUpperCase() };
  const spelled = [word, foldedWord(word)].find(knows) ?? word;
  const hierarchy = run.model.prior?.hierarchy;
  const staysAsTyped = hierarchy ? !isEnglish(run) || pronounPlaceholder(hierarchy, word) : knows(spelled);
  if (word !== typed || staysAsTyped) return { typed, read: spelled };
  const lemma = nounLemma(run, foldedWord(word), knows);
  const name = placeholderFor(run, word, setting, lemma !== undefined || knows(spelled));
  if (name && knows(name)) return { typed, read: name, kind: 'name' };
  const mayBeName =
    hierarchy &&
    isCapitalised(word) &&
    setting.cue !== 'determiner' &&
    placeholderOfName(hierarchy, word, true);
  if (mayBeName && !lemma && countOf(run, word) === 0)
    return { typed, read: foldedWord(word), kind: 'common noun' };
  return { typed, read: lemma ?? spelled };
}

function countOf({ tuples }: ScoringRun, word: string): number {
  return (tuples && wordCounts(tuples).get(word)) ?? 0;
}

/** A wordnet has "eggs", "glasses" and "species" too. The corpus tells which are forms, or else the number of senses. */
function nounLemma(run: ScoringRun, form: string, knows: Setting['knows']): string | undefined {
  const lemmas = lemmasOf(form, 'noun', !knows(form)).filter(knows);
  // "Leaves" is of "leaf", however common "leave" is.
  const lemma =
    lemmas.find((each) => each === irregularNoun(form)) ??
    lemmas.sort((a, b) => countOf(run, b) - countOf(run, a)).at(0);
  const hierarchy = run.model.prior?.hierarchy;
  if (!lemma || !knows(form) || !hierarchy) return lemma;
  const [ofLemma, ofForm] = [countOf(run, lemma), countOf(run, form)];
  if (ofLemma + ofForm > 0) return ofLemma > SLIP_RATIO * ofForm ? lemma : undefined;
  const senses = (noun: string) => edgesIntoNode(hierarchy, Math.max(lookUp(hierarchy, noun), 0)).length;
  return senses(lemma) >= senses(form) ? lemma : undefined;
}

function placeholderFor(
  run: ScoringRun,
  word: string,
  { slot, cue }: Setting,
  isNoun: boolean,
): string | undefined {
  if (countOf(run, word) > 0 && isCapitalised(word)) return undefined;
  if (!isCapitalised(word)) {
    const isRare = countOf(run, word) <= RARE_SHARE * run.model.tokenCount;
    return cue === 'subject' && isGivenName(word) && run.tuples && isRare ? PERSON : undefined;
  }
  // A word in capitals throughout may be emphasis, or a concept.
  const isShouted = word.length > 1 && word === word.toUpperCase();
  if (cue !== 'determiner' && !isShouted && namesPerson(word.split('_'))) return PERSON;
  const hierarchy = run.model.prior?.hierarchy;
  if (isNoun) return hierarchy && placeholderOfName(hierarchy, word, cue === 'inside' && !isShouted);
  if (!word.split('_').every(isCapitalised)) return undefined;
  return isShouted || cue === 'determiner' ? ORGANISATION : PLACE_SLOTS.has(slot) ? LOCATION : PERSON;
}
