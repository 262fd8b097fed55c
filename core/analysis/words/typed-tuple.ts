import { cellSplitter, SEPARATORS } from '../../base/text-cells.ts';
import { findRow, type TupleKey } from '../../corpus/find-rows.ts';
import { slotCalled } from '../../corpus/slot-names.ts';
import { sum } from '../../corpus/totals.ts';
import { slotNames } from '../../corpus/tuples.ts';
import { canonicalWord, displayWord, UNKNOWN } from '../../hierarchy/words.ts';
import { verbFrameJoint, verbNumbers } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import type { ScoringRun } from '../../model/own-counts.ts';
import { placesOf } from '../scope.ts';
import { scorerOf } from './noun-fit.ts';
import { canReceive, isCapitalised, isGivenName } from './typed-names.ts';
import { type Guess, guessesOf, isDeterminer, readNounPhrase } from './typed-phrase.ts';
import { isNews, readHead, readVerb, type Rereading, type Setting } from './typed-words.ts';

const MOST_WORDS = 16;
const NO_FRAME = 'no frame of this model has these slots';
/** What each liberty with a line takes from the weight of that way to read it. */
const DOUBT = 0.05;

/** A tuple, and the words that were not taken as they were typed. */
export interface ReadTuple {
  tuple: TupleKey;
  reread: Rereading[];
}

/** A line with unknown words has both a tuple and a fault. */
export type Typed = ReadTuple | (Partial<ReadTuple> & { fault: string });

interface Way extends ReadTuple {
  unknown: string[];
  place: number;
  /** p(verb, frame), less the doubts. */
  weight: number;
  /** Each slot has one noun, and the verb is a lemma or has a subject. */
  isPlain: boolean;
}

/**
 * Reads a line as people type one: "eat bread", "John gave the child a book", "eat obj bread", or a line of
 * a tuple file. The nouns' fit never decides how, or an implausible stimulus would be read as another tuple.
 */
export function readTyped(run: ScoringRun, line: string): Typed {
  const words = wordsOf(run.model, line);
  if (words.length > MOST_WORDS) return { fault: `it has more than ${MOST_WORDS} words` };
  const stated = withFrame(run.model, words);
  if (typeof stated === 'string') return { fault: stated };
  const way = likeliest(
    (stated ? [stated] : guessesOf(run, words)).flatMap((guess) => inFrame(run, guess) ?? []),
  );
  if (!way) return { fault: `${NO_FRAME}; leave out a rare oblique` };
  const { tuple, reread, unknown } = way;
  const hasTwoObjects = unknown.some((head) => head.split('_').slice(1, -1).some(isDeterminer));
  if (hasTwoObjects && placesOf(run.model, { slot: 'iobj' }).length === 0) return { fault: NO_FRAME };
  const names = unknown.map((word) => `“${displayWord(word)}”`).join(' or ');
  return { tuple, reread, ...(unknown.length > 0 && { fault: `this run does not know ${names}` }) };
}

/** A tuple of a file, whose slots are not in doubt. One that the run was trained on stays as it is. */
export function readStated(
  run: ScoringRun,
  typed: TupleKey,
  knows: (at: number, head: string) => boolean,
): ReadTuple {
  if (run.tuples && findRow(run.tuples, typed) >= 0) return { tuple: typed, reread: [] };
  const slots = slotNames(typed.frame);
  const words = [
    { typed: typed.verb, read: readVerb(run, typed.verb) },
    ...typed.heads.map((head, at) =>
      readHead(run, head, { slot: slots[at], knows: (word) => knows(at, word) }),
    ),
  ];
  const [verb, ...heads] = words.map(({ read }) => read);
  return { tuple: { verb, frame: typed.frame, heads }, reread: words.filter(isNews) };
}

/**
 * Of the ways with the fewest unknown words, the plain one with the earliest verb, and then the likeliest verb and
 * frame. One that takes liberties wins where it is likelier for all that, and its verb stands no later.
 */
function likeliest(ways: Way[]): Way | undefined {
  const fewest = Math.min(...ways.map(({ unknown }) => unknown.length));
  const known = ways.filter(({ unknown }) => unknown.length === fewest).sort((a, b) => b.weight - a.weight);
  const plain = known
    .filter(({ isPlain }) => isPlain)
    .sort((a, b) => a.place - b.place)
    .at(0);
  return known.find(
    (way) => !plain || way === plain || (fewest === 0 && !way.isPlain && way.place <= plain.place),
  );
}

function wordsOf(model: Model, line: string): string[] {
  const text = line.trim().replace(/(?<=\p{L}{2})[.!?]$/u, '');
  const words = cellSplitter(SEPARATORS.find((separator) => text.includes(separator)) ?? ' ')(text)
    .filter(Boolean)
    .map(canonicalWord);
  // A frequency or an item's number may stand first.
  if (words.length > 1 && /^\d[\d.,]*\)?$/.test(words[0])) words.shift();
  // A numbered list may have a whole phrase in its one other cell.
  return words.length === 1 && !verbNumbers(model).has(words[0])
    ? words[0].split(/(?<=[^_])_(?=[^_])/)
    : words;
}

/** A line whose second word is a frame or a slot; why it is none, if it looks like one; or null. */
function withFrame(model: Model, [verb, second = '', ...heads]: string[]): Guess | string | null {
  // As tables of ratings name slots. Other names of slots, such as "object", are nouns too.
  const name = ['dobj', 'nsubj'].includes(second) ? slotCalled(second) : second;
  const slots = slotNames(name);
  if (slots.length > 1) {
    if (!model.frames.some((frame) => frame.name === name)) return `this model has no frame ${name}`;
    if (heads.length !== slots.length)
      return `the frame ${name} needs ${slots.length} heads, such as ${UNKNOWN}`;
    return { verb, frame: name, filled: slots.map((slot, at) => [slot, [heads[at]]]) };
  }
  // "go to school" has a preposition, and not the slot of infinitives; "eat that cake" has no clause.
  const isSlot =
    placesOf(model, { slot: name }).length > 0 && placesOf(model, { slot: `pp-${name}` }).length === 0;
  const isPhrase = isDeterminer(name) && !heads[0]?.startsWith('<');
  return isSlot && !isPhrase && heads.length > 0 ? { verb, filled: [[name, heads]] } : null;
}

/** In the frame with the fewest other slots, and of those the verb's likeliest. The other slots stay open. */
function inFrame(run: ScoringRun, guess: Guess): Way | null {
  const { model } = run;
  const { place = 0, auxiliaries = [] } = guess;
  const verb = readVerb(run, guess.verb, place > 0);
  const number = verbNumbers(model).get(verb);
  const fitting = model.frames.flatMap(({ name, slots }, frame) => {
    if (slots.length < guess.filled.length || name !== (guess.frame ?? name)) return [];
    const waiting = [...guess.filled];
    const typed = slots.map((slot) => {
      const at = waiting.findIndex(([filled]) => filled === slot.name);
      return at < 0 ? null : waiting.splice(at, 1)[0][1];
    });
    if (waiting.length > 0) return [];
    return [{ frame, typed, weight: number === undefined ? 0 : sum(verbFrameJoint(model, number, frame)) }];
  });
  const best = fitting.sort((a, b) => a.typed.length - b.typed.length || b.weight - a.weight).at(0);
  if (!best) return null;

  const { name: frame, slots } = model.frames[best.frame];
  const phrases = best.typed.map((words, at) => {
    const knows = (head: string) => scorerOf(model).headProbs(best.frame, at, head) !== 'unknown';
    return words && readNounPhrase(run, words, { slot: slots[at].name, knows, cue: cueOf(guess, words) });
  });
  const tuple = { verb, frame, heads: phrases.map((phrase) => phrase?.head ?? UNKNOWN) };
  const ofVerb = { typed: guess.verb, read: verb };
  const recipient =
    guess.place === undefined ? undefined : phrases[slots.findIndex(({ name }) => name === 'iobj')];
  const liberties = sum([
    ...phrases.map((phrase) => phrase?.modifiers ?? 0),
    // "Dogs bark" and "Mark runs" begin with their subject, and "that dog barks" with more of it than a pronoun.
    Number(place === 0 && (isNews(ofVerb) || (isCapitalised(guess.verb) && isGivenName(guess.verb)))),
    Number(guess.filled.some(([slot, words]) => slot === 'subj' && isDeterminer(words.at(-1)!))),
    // In "give good advice", nobody receives.
    2 * Number(Boolean(recipient && model.prior && !canReceive(model.prior.hierarchy, recipient.head))),
  ]);
  const words = [ofVerb, ...phrases.flatMap((phrase) => phrase?.words ?? [])];
  return {
    tuple,
    reread: [...words.filter(isNews), ...auxiliaries.map((typed) => ({ typed, read: null }))],
    unknown: scorerOf(model).probability(tuple).unknown,
    place,
    weight: best.weight * DOUBT ** liberties,
    isPlain: liberties === 0 && !recipient && !mayBeSentence(run, guess),
  };
}

/** "Water boils" is likelier a sentence than an order to water them. */
function mayBeSentence(run: ScoringRun, { verb, place, filled }: Guess): boolean {
  const next = filled.at(0)?.[1][0];
  return (
    place === 0 &&
    isCapitalised(verb) &&
    next !== undefined &&
    isNews({ typed: next, read: readVerb(run, next, true) })
  );
}

/** A capital says nothing in a table's cell, at the start of a line, or where the verb has one too. */
function cueOf({ verb, place, filled }: Guess, words: string[]): Setting['cue'] {
  if (place === undefined) return undefined;
  if (place > 0 && words === filled[0][1]) return 'subject';
  return place > 0 && isCapitalised(verb) ? undefined : 'inside';
}
