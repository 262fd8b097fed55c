import { addTo } from '../../base/tally.ts';
import { isSubject } from '../../corpus/slot-names.ts';
import { isNoun, sum } from '../../corpus/totals.ts';
import type { Tuples } from '../../corpus/tuples.ts';
import { NONE } from '../../hierarchy/words.ts';
import { stretchesOf } from '../stretches.ts';
import { type Shape, usageOf, withOblique } from './shapes.ts';

/** A verb selects an oblique that it has this many times as often as verbs do, and not too seldom. */
const SELECTED = { ratio: 2.5, share: 0.02, tokens: 3 };
export const LEAST_IDIOM_TOKENS = 8;
/** A noun is bound to a verb in any of these ways: by its share of the verb, of its own uses, and of the verb's oblique. */
const BONDS = [
  { ofVerb: 0.015, ofNoun: 0.2, ofOblique: 0 },
  { ofVerb: 0.004, ofNoun: 0.25, ofOblique: 0 },
  { ofVerb: 0.002, ofNoun: 0.03, ofOblique: 0.25 },
];

/** The least part of a reading: a verb's tuples with one core frame and one head in its key slot. */
export interface Cell {
  /** Its core frame, key slot and head, by which edits know it. */
  key: string;
  family: string;
  /** The one oblique that its core frame keeps, or ''. */
  oblique: string;
  slot: string;
  head: string;
  /** The head's number among the words, or -1 where the frame has no noun. */
  word: number;
  /** Whether the verb and this head go together so often that they may be one expression. */
  isBound: boolean;
  tokens: number;
  rows: number[];
}

export const tokensIn = (cells: Cell[]) => sum(cells.map(({ tokens }) => tokens));

export const roleOf = ({ slot, oblique }: Cell) =>
  slot === oblique ? 'oblique' : isSubject(slot) ? 'subject' : 'object';

function forEachRow(tuples: Tuples, verb: string, visit: (row: number, shape: Shape) => void): void {
  const { shapes } = usageOf(tuples);
  const bounds = stretchesOf(tuples).byVerb.get(verb) ?? [];
  for (let at = 0; at < bounds.length; at += 2)
    for (let row = bounds[at]; row < bounds[at + 1]; row++) visit(row, shapes[tuples.frame[row]]);
}

/** Which obliques belong to a verb, and which heads are bound to it. */
function selectionOf(tuples: Tuples, verb: string) {
  const { count, heads, firstHead, words } = tuples;
  const usage = usageOf(tuples);
  const obliques = new Map<string, number>();
  const bySlot = new Map<string, Map<number, number>>();
  let total = 0;
  function countHead(row: number, slot: string, at: number): void {
    if (!bySlot.has(slot)) bySlot.set(slot, new Map());
    addTo(bySlot.get(slot)!, heads[firstHead[row] + at], count[row]);
  }
  forEachRow(tuples, verb, (row, shape) => {
    total += count[row];
    if (shape.object >= 0) countHead(row, shape.slots[shape.object], shape.object);
    for (const at of shape.obliques) {
      addTo(obliques, shape.slots[at], count[row]);
      countHead(row, shape.slots[at], at);
    }
  });
  const strengths = new Map<string, number>();
  for (const [slot, tokens] of obliques) {
    const ratio = tokens / total / (usage.obliqueTokens.get(slot)! / usage.tokens);
    if (ratio >= SELECTED.ratio && tokens >= Math.max(SELECTED.tokens, total * SELECTED.share))
      strengths.set(slot, tokens * Math.log(ratio));
  }
  function isBound(slot: string, word: number): boolean {
    const tokens = bySlot.get(slot)?.get(word) ?? 0;
    if (tokens < LEAST_IDIOM_TOKENS || !isNoun(words[word])) return false;
    const ofOblique = obliques.has(slot) ? tokens / obliques.get(slot)! : 0;
    return BONDS.some(
      (least) =>
        tokens >= least.ofVerb * total &&
        tokens >= least.ofNoun * usage.wordTokens[word] &&
        ofOblique >= least.ofOblique,
    );
  }
  return { strengths, isBound };
}

/** The key slot is one with a bound head, else the object, else the oblique that the verb selects, else the subject. */
export function cellsOf(tuples: Tuples, verb: string): Cell[] {
  const { count, heads, firstHead, words } = tuples;
  const { strengths, isBound } = selectionOf(tuples, verb);
  const cells = new Map<string, Map<number, Cell>>();
  const all: Cell[] = [];
  forEachRow(tuples, verb, (row, { slots, family, obliques, object, subject }) => {
    const first = firstHead[row];
    let [selected, bound] = [-1, -1];
    for (const at of obliques) {
      if ((strengths.get(slots[at]) ?? 0) > (strengths.get(slots[selected]) ?? 0)) selected = at;
      if (isBound(slots[at], heads[first + at])) bound = at;
    }
    if (object >= 0 && isBound(slots[object], heads[first + object])) bound = object;
    const at = bound >= 0 ? bound : object >= 0 ? object : selected >= 0 ? selected : subject;
    const oblique = (bound < 0 ? slots[selected] : bound === object ? '' : slots[bound]) ?? '';
    const [slot, word] = at < 0 ? ['', -1] : [slots[at], heads[first + at]];
    const place = `${family} ${oblique} ${slot}`;
    let byWord = cells.get(place);
    if (!byWord) cells.set(place, (byWord = new Map<number, Cell>()));
    let cell = byWord.get(word);
    if (!cell) {
      const head = words[word] ?? NONE;
      const key = `${withOblique(family, oblique)} ${slot} ${head}`;
      byWord.set(
        word,
        (cell = { key, family, oblique, slot, head, word, isBound: bound >= 0, tokens: 0, rows: [] }),
      );
      all.push(cell);
    }
    cell.tokens += count[row];
    cell.rows.push(row);
  });
  return all.sort((a, b) => b.tokens - a.tokens);
}
