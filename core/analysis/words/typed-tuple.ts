import { cellSplitter, SEPARATORS } from '../../base/text-cells.ts';
import type { TupleKey } from '../../corpus/find-rows.ts';
import { slotCalled } from '../../corpus/slot-names.ts';
import { sum } from '../../corpus/totals.ts';
import { slotNames } from '../../corpus/tuples.ts';
import { canonicalWord, displayWord, foldedWord, PLACEHOLDERS, UNKNOWN } from '../../hierarchy/words.ts';
import { verbFrameJoint, verbNumbers } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import { placesOf } from '../scope.ts';
import { scorerOf } from './noun-fit.ts';

const MOST_WORDS = 16;
const MOST_VERB_WORDS = 3;
/** A line of nothing but prepositions could be cut in thousands of ways. */
const MOST_WAYS = 32;
const ARTICLES = new Set(['a', 'an', 'the']);

/** A verb, and the words typed for some slots. `frame` is there where it was typed too. */
interface Guess {
  verb: string;
  filled: [slot: string, words: string[]][];
  frame?: string;
  /** How many words stand before the verb. */
  place?: number;
}

export type Typed = { tuple: TupleKey } | { fault: string };

/**
 * Reads a line as people type one: "eat bread", "child put book on table", "eat obj bread", or a line of
 * a tuple file. Of the ways to read it, that with the fewest unknown words wins, then the earliest verb,
 * then the likeliest verb and frame. The nouns' fit never decides, or an implausible stimulus would be
 * read as another tuple.
 */
export function readTyped(model: Model, line: string): Typed {
  const words = wordsOf(model, line);
  if (words.length > MOST_WORDS) return { fault: `it has more than ${MOST_WORDS} words` };
  const stated = withFrame(model, words);
  if (typeof stated === 'string') return { fault: stated };
  const guesses = stated ? [stated] : phrases(model, words);
  const readings = guesses.flatMap((guess) => {
    const found = inFrame(model, guess);
    if (!found) return [];
    return [{ ...found, place: guess.place ?? 0, unknown: scorerOf(model).probability(found.tuple).unknown }];
  });
  if (readings.length === 0)
    return { fault: 'no frame of this model has these slots; leave out a rare oblique' };
  const [{ tuple, unknown }] = readings.sort(
    (a, b) => a.unknown.length - b.unknown.length || a.place - b.place || b.weight - a.weight,
  );
  const names = unknown.map((word) => `“${displayWord(word)}”`).join(' or ');
  return unknown.length > 0 ? { fault: `this run does not know ${names}` } : { tuple };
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
  // "go to school" has a preposition, and not the slot of infinitives.
  const isSlot =
    placesOf(model, { slot: name }).length > 0 && placesOf(model, { slot: `pp-${name}` }).length === 0;
  return isSlot && heads.length > 0 ? { verb, filled: [[name, heads]] } : null;
}

/** Each place that the verb could have, from the left, with each way to cut what follows it. */
function phrases(model: Model, words: string[]): Guess[] {
  const guesses: Guess[] = [];
  for (let start = 0; start < words.length; start++) {
    for (let end = start + 1; end <= Math.min(start + MOST_VERB_WORDS, words.length); end++) {
      const [before, verb, after] = [
        words.slice(0, start),
        words.slice(start, end).join('_'),
        words.slice(end),
      ];
      if (end > start + 1 && !verbNumbers(model).has(spelling(model, verb))) continue;
      const subject: Guess['filled'] = start > 0 ? [['subj', before]] : [];
      for (const filled of complements(model, 'obj', after))
        guesses.push({ verb, place: start, filled: [...subject, ...filled] });
      guesses.push(...byPosition(model, verb, before, after));
    }
  }
  return guesses;
}

/** The words fill `slot` up to a preposition, which opens the next. */
function complements(model: Model, slot: string, words: string[]): Guess['filled'][] {
  const ways: Guess['filled'][] = [];
  for (let at = slot === 'obj' ? 0 : 1; at < words.length - 1; at++) {
    const marker = foldedWord(words[at]);
    for (const next of [`pp-${marker}`, marker].filter(
      (name) => placesOf(model, { slot: name }).length > 0,
    )) {
      const first: Guess['filled'] = at > 0 ? [[slot, words.slice(0, at)]] : [];
      ways.push(...complements(model, next, words.slice(at + 1)).map((rest) => [...first, ...rest]));
    }
  }
  ways.push(words.length > 0 ? [[slot, words]] : []);
  return ways.slice(0, MOST_WAYS);
}

/** LSC's slots have numbers for names. The heads fill the last ones, in their order. */
function byPosition(model: Model, verb: string, before: string[], after: string[]): Guess[] {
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

function spelling(model: Model, verb: string): string {
  return verbNumbers(model).has(verb) || !verbNumbers(model).has(foldedWord(verb)) ? verb : foldedWord(verb);
}

/** In the frame with the fewest other slots, and of those the verb's likeliest. The other slots stay open. */
function inFrame(model: Model, guess: Guess): { tuple: TupleKey; weight: number } | null {
  const verb = spelling(model, guess.verb);
  const number = verbNumbers(model).get(verb);
  const fitting = model.frames.flatMap(({ name, slots }, frame) => {
    const waiting = [...guess.filled];
    const typed = slots.map((slot) => {
      const at = waiting.findIndex(([filled]) => filled === slot.name);
      return at < 0 ? null : waiting.splice(at, 1)[0][1];
    });
    if (waiting.length > 0 || name !== (guess.frame ?? name)) return [];
    return [{ frame, typed, weight: number === undefined ? 0 : sum(verbFrameJoint(model, number, frame)) }];
  });
  const best = fitting.sort((a, b) => a.typed.length - b.typed.length || b.weight - a.weight).at(0);
  if (!best) return null;
  const heads = best.typed.map((words, slot) => (words ? headOf(model, best.frame, slot, words) : UNKNOWN));
  return { tuple: { verb, frame: model.frames[best.frame].name, heads }, weight: best.weight };
}

/** The spelling that the slot knows, if any: as typed, in lower case, or without its article. */
function headOf(model: Model, frame: number, slot: number, words: string[]): string {
  const typed = words.join('_');
  if (PLACEHOLDERS.has(typed.toUpperCase())) return typed.toUpperCase();
  const bare = words.length > 1 && ARTICLES.has(foldedWord(words[0])) ? words.slice(1).join('_') : typed;
  const spellings = [typed, foldedWord(typed), bare, foldedWord(bare)];
  return spellings.find((head) => scorerOf(model).headProbs(frame, slot, head) !== 'unknown') ?? bare;
}
