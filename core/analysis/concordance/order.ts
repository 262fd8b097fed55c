import type { Steps } from '../../base/steps.ts';
import type { Span } from '../../corpus/evidence/marks.ts';
import { compareValues } from '../../corpus/value-order.ts';
import { NONE, PLACEHOLDERS } from '../../hierarchy/words.ts';
import { slotsByFrame } from '../scope.ts';
import { type Hits, shareOf, type Source } from './line-list.ts';
import { neighbours } from './neighbours.ts';
import { forEachLine, marksIn, type ReadLine } from './read-lines.ts';

/** `name` is that of a slot, or a metadata key. */
export type Order =
  | { by: 'corpus' | 'left' | 'right' | 'form' | 'verb' | 'frame' | 'share' }
  | { by: 'slot' | 'key'; name: string };

/** How many words are compared before the order of the corpus decides. */
const DEPTH = 3;

const collator = new Intl.Collator('en', { numeric: true });
const compareWords = (a: string, b: string) => Number(!a) - Number(!b) || collator.compare(a, b);

/** Lines in the order of the corpus, put in another. With `commonestFirst`, the largest group of equals leads. */
export function* sorted(source: Source, lines: Hits[], order: Order, commonestFirst: boolean): Steps<Hits[]> {
  if (order.by === 'corpus') return lines;
  if (order.by === 'share') return [...lines].sort((a, b) => shareOf(b) - shareOf(a));
  const terms = new Terms();
  if (order.by === 'key') for (const hits of lines) terms.add([valueOf(source, hits, order.name)]);
  else yield* forEachLine(source, lines, (line) => terms.add(termsOf(source, line, order)));
  const ranks = terms.ranks(order.by === 'key' ? compareValues : compareWords);
  yield;
  const sizes = commonestFirst ? terms.groupSizes() : null;
  function compare(a: number, b: number): number {
    let difference = sizes ? sizes[b] - sizes[a] : 0;
    for (let at = 0; difference === 0 && at < DEPTH; at++)
      difference = ranks[a * DEPTH + at] - ranks[b * DEPTH + at];
    return difference || a - b;
  }
  return [...lines.keys()].sort(compare).map((at) => lines[at]);
}

/** The words of a line that decide its place first. */
export function sortedOn(source: Source, line: ReadLine, order: Order): Span[] {
  if (order.by === 'left' || order.by === 'right')
    return neighbours(line.sentence.text, line.node, order.by, 1);
  return order.by === 'slot' ? marksIn(source, line).filter(({ role }) => role === order.name) : [];
}

export function valueOf({ evidence }: Source, [{ token }]: Hits, key: string): string {
  return evidence.sections.values.get(key)?.[evidence.records.section[token]] ?? '';
}

function termsOf(source: Source, line: ReadLine, order: Order): string[] {
  const { verbs, verb, frames, frame } = source.run.tuples;
  const [{ sentence, node }, { row }] = [line, line.hits[0]];
  const wordAt = ({ start, end }: Span) => sentence.text.slice(start, end).toLowerCase();
  const beside = (side: 'left' | 'right', most: number) =>
    neighbours(sentence.text, node, side, most).map(wordAt);
  if (order.by === 'left' || order.by === 'right') return beside(order.by, DEPTH);
  let first =
    order.by === 'form' ? wordAt(node) : order.by === 'verb' ? verbs[verb[row]] : frames[frame[row]];
  if (order.by === 'slot') {
    const head = headIn(source, row, order.name);
    // Names and pronouns have no lemma in a tuple, and go by how they are written.
    const written = PLACEHOLDERS.has(head) && sortedOn(source, line, order).at(0);
    first = head === NONE ? '' : written ? wordAt(written) : head.toLowerCase();
  }
  return [first, ...beside('right', DEPTH - 1)];
}

function headIn({ run: { tuples } }: Source, row: number, slot: string): string {
  const position = slotsByFrame(tuples.frames)[tuples.frame[row]].indexOf(slot);
  return position < 0 ? NONE : tuples.words[tuples.heads[tuples.firstHead[row] + position]];
}

/** Each line's terms by number, so that each pair of different words is collated once at most. */
class Terms {
  readonly #numbers = new Map([['', 0]]);
  /** [line × DEPTH] */
  readonly #terms: number[] = [];

  add(terms: string[]): void {
    for (let at = 0; at < DEPTH; at++) {
      const term = terms[at] ?? '';
      let number = this.#numbers.get(term);
      if (number === undefined) this.#numbers.set(term, (number = this.#numbers.size));
      this.#terms.push(number);
    }
  }

  /** [line × DEPTH] */
  ranks(compare: (a: string, b: string) => number): Uint32Array {
    const rankOf = new Uint32Array(this.#numbers.size);
    [...this.#numbers.keys()]
      .sort(compare)
      .forEach((term, rank) => (rankOf[this.#numbers.get(term)!] = rank));
    return new Uint32Array(this.#terms).map((number) => rankOf[number]);
  }

  /** [line] How many lines have its first term; 0 if it has none. */
  groupSizes(): Uint32Array {
    const firsts = this.#terms.filter((_, at) => at % DEPTH === 0);
    const sizes = new Uint32Array(this.#numbers.size);
    for (const number of firsts) if (number > 0) sizes[number]++;
    return new Uint32Array(firsts).map((number) => sizes[number]);
  }
}
