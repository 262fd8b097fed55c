import { lemmasOf } from '../../hierarchy/english-forms.ts';
import { englishPronoun } from '../../hierarchy/english-pronouns.ts';
import { pronounPlaceholder } from '../../hierarchy/look-up.ts';
import { foldedWord } from '../../hierarchy/words.ts';
import { verbNumbers } from '../../model/joint.ts';
import type { ScoringRun } from '../../model/own-counts.ts';
import { placesOf } from '../scope.ts';
import { isEnglish, readHead, readVerb, type Rereading, type Setting } from './typed-words.ts';

const MOST_VERB_WORDS = 3;
/** A line of nothing but prepositions could be cut in thousands of ways. */
const MOST_WAYS = 32;

const wordSet = (words: string) => new Set(words.split(/\s+/));
const DETERMINERS =
  wordSet(`a an the this that these those my your his her its our their some any no every each another
  all both many much several few two three four five six seven eight nine ten`);
const PREPOSITIONS =
  wordSet(`about above across after against along among around as at before behind below beside between
  by down during for from in inside into like near of off on onto out over through to towards under up with without`);
const CONJUNCTIONS = wordSet('and or but');
const BE = wordSet("am is are was were be been being isn't aren't wasn't weren't");
const HAVE = wordSet("have has had hasn't haven't hadn't");
const MODALS =
  wordSet(`will would shall should can could may might must do does did won't wouldn't shouldn't can't cannot
  couldn't don't doesn't didn't`);
const NEGATIONS = wordSet('not never');
const UNCHANGED_PARTICIPLES = wordSet('become come cut hit hurt let put read run set shut split spread');

/** A verb, and the words typed for some slots. `frame` is there where it was typed too. */
export interface Guess {
  /** As typed, with its particle. */
  verb: string;
  filled: [slot: string, words: string[]][];
  frame?: string;
  /** How many words stand before the verb, where the line is a phrase. */
  place?: number;
  auxiliaries?: string[];
}

export const isDeterminer = (word: string) => DETERMINERS.has(foldedWord(word));

/** Each place that the verb could have, from the left, with each way to cut what follows it. */
export function guessesOf(run: ScoringRun, words: string[]): Guess[] {
  const guesses: Guess[] = [];
  const isVerb = (typed: string) => verbNumbers(run.model).has(readVerb(run, typed));
  for (let place = 0; place < words.length; place++) {
    if (isAuxiliary(run, words, place)) continue;
    let first = place;
    while (first > 0 && isAuxiliary(run, words, first - 1)) first--;
    const [before, auxiliaries] = [words.slice(0, first), words.slice(first, place)];
    const subject: Guess['filled'] = first > 0 ? [['subj', before]] : [];
    const verbs: [verb: string[], after: string[]][] = [];
    for (let end = place + 1; end <= Math.min(place + MOST_VERB_WORDS, words.length); end++)
      verbs.push([words.slice(place, end), words.slice(end)]);
    // "pick the book up"
    for (let at = place + 2; at < words.length; at++) {
      if (PREPOSITIONS.has(words[at]) && (at === words.length - 1 || PREPOSITIONS.has(words[at + 1])))
        verbs.push([[words[place], words[at]], words.filter((_, each) => each > place && each !== at)]);
    }
    for (const [parts, after] of verbs) {
      const verb = parts.join('_');
      if (parts.length > 1 && !isVerb(verb)) continue;
      const isPassive = auxiliaries.some((word) => BE.has(foldedWord(word))) && !parts[0].endsWith('ing');
      for (const rest of complements(run, 'obj', after)) {
        const filled = [...subject, ...rest];
        guesses.push({ verb, place, auxiliaries, filled: isPassive ? passive(run, filled) : filled });
      }
      guesses.push(...byPosition(run, verb, before, after));
    }
  }
  return guesses;
}

/** "Is" before "eating", and "will" or "did not" before "eat". A line's first word is a lemma or a subject. */
function isAuxiliary(run: ScoringRun, words: string[], at: number): boolean {
  if (at === 0 || at === words.length - 1 || !isEnglish(run) || isDeterminer(words[at - 1])) return false;
  const word = foldedWord(words[at]);
  if (NEGATIONS.has(word)) return true;
  const next =
    words
      .slice(at + 1)
      .map((each) => foldedWord(each))
      .find((each) => !NEGATIONS.has(each)) ?? '';
  const isVerb = (verb: string) => verbNumbers(run.model).has(verb);
  if (MODALS.has(word)) return BE.has(next) || HAVE.has(next) || isVerb(next);
  const isParticiple = BE.has(next) || UNCHANGED_PARTICIPLES.has(next) || lemmasOf(next, 'verb').some(isVerb);
  return (BE.has(word) || HAVE.has(word)) && !next.endsWith('s') && isParticiple;
}

/** As extraction has it: active, unless the run keeps passives apart. */
function passive({ model }: ScoringRun, filled: Guess['filled']): Guess['filled'] {
  const slots =
    placesOf(model, { slot: 'subj-pass' }).length > 0
      ? new Map([['subj', 'subj-pass']])
      : new Map([
          ['subj', filled.some(([slot]) => slot === 'obj') ? 'iobj' : 'obj'],
          ['pp-by', 'subj'],
        ]);
  return filled.map(([slot, words]) => [slots.get(slot) ?? slot, words]);
}

/** The words fill `slot` up to a preposition, which opens the next. */
function complements(run: ScoringRun, slot: string, words: string[]): Guess['filled'][] {
  const has = (name: string) => placesOf(run.model, { slot: name }).length > 0;
  function fillings(own: string[]): Guess['filled'][] {
    if (own.length === 0) return [[]];
    const cuts = slot === 'obj' && has('iobj') ? [...own.keys()].slice(1) : [];
    return [
      [[slot, own]],
      ...cuts.map((at): Guess['filled'] => [
        ['iobj', own.slice(0, at)],
        [slot, own.slice(at)],
      ]),
    ];
  }
  const ways: Guess['filled'][] = [];
  for (let at = slot === 'obj' ? 0 : 1; at < words.length - 1; at++) {
    const marker = foldedWord(words[at]);
    // A passive's agent needs no slot of its own.
    for (const next of [`pp-${marker}`, marker].filter((name) => has(name) || name === 'pp-by')) {
      const rests = complements(run, next, words.slice(at + 1));
      ways.push(...fillings(words.slice(0, at)).flatMap((first) => rests.map((rest) => [...first, ...rest])));
    }
  }
  return [...ways.slice(0, MOST_WAYS), ...fillings(words)];
}

/** LSC's slots have numbers for names. The heads fill the last ones, in their order. */
function byPosition({ model }: ScoringRun, verb: string, before: string[], after: string[]): Guess[] {
  const slots = model.frames[0].slots.map(({ name }) => name);
  if (slots[0] !== 'arg1') return [];
  return [[...before, ...after].map((word) => [word]), [before, after].filter((words) => words.length > 0)]
    .filter((heads) => heads.length <= slots.length)
    .map((heads) => ({
      verb,
      place: before.length,
      filled: heads.map((words, at) => [slots.at(at - heads.length)!, words]),
    }));
}

export interface NounPhrase {
  head: string;
  words: Rereading[];
  /** How many words besides determiners were left out. */
  modifiers: number;
}

/** The longest end of some words that the slot knows: "ice cream" of "the cold ice creams". */
export function readNounPhrase(run: ScoringRun, typed: string[], setting: Setting): NounPhrase {
  const words = typed.flatMap((word) => word.split(/(?<=[^_])_(?=[^_])/));
  const determines = (word: string) => isDeterminer(word) || /^\d+$|['’]s$/.test(word);
  const bare = words.findIndex((word, at) => at === words.length - 1 || !determines(word));
  const cue = bare > 0 ? 'determiner' : setting.cue;

  function from(start: number): NounPhrase {
    const head = readHead(run, words.slice(start).join('_'), {
      ...setting,
      cue: start > bare ? 'determiner' : cue,
    });
    const { prior } = run.model;
    head.read = (prior && pronounPlaceholder(prior.hierarchy, head.read)) ?? head.read;
    const leftOut = words.slice(0, start).map((word) => ({ typed: word, read: null }));
    return { head: head.read, words: [...leftOut, head], modifiers: Math.max(start - bare, 0) };
  }
  const starts = [bare, 0];
  for (let start = bare + 1; isEnglish(run) && start < words.length && isModifier(words[start - 1]); start++)
    starts.push(start);
  // A pronoun has no determiner or modifier.
  const fitting = starts.filter((start) => start === 0 || !englishPronoun(words[start]));
  return fitting.map(from).find(({ head }) => setting.knows(head)) ?? from(fitting[0]);
}

function isModifier(word: string): boolean {
  const closed = [DETERMINERS, PREPOSITIONS, CONJUNCTIONS, BE, HAVE, MODALS, NEGATIONS];
  return !closed.some((set) => set.has(foldedWord(word))) && !englishPronoun(word) && !/^[<=]/.test(word);
}
