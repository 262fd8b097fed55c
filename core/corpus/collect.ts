import { doubled } from '../base/doubled.ts';
import { sortAndMerge } from './sort.ts';
import { UNPINNED, type Tuple, type Tuples } from './tuples.ts';
import { Vocabulary } from './vocabulary.ts';

const FIRST_CAPACITY = 1024;

/** The canonical table of these tuples. */
export function collectTuples(tuples: Iterable<Tuple>): Tuples {
  const collector = new TupleCollector();
  for (const tuple of tuples) collector.add(tuple);
  return collector.finish();
}

/** Gathers tuples into growing columns, and keeps no object for any of them. */
export class TupleCollector {
  readonly verbs = new Vocabulary();
  readonly frames = new Vocabulary();
  readonly words = new Vocabulary();
  private count = new Float64Array(FIRST_CAPACITY);
  private verb = new Int32Array(FIRST_CAPACITY);
  private frame = new Int32Array(FIRST_CAPACITY);
  private pin = new Int32Array(FIRST_CAPACITY);
  private firstHead = new Int32Array(FIRST_CAPACITY);
  private heads = new Int32Array(FIRST_CAPACITY);
  private rows = 0;

  add({ count, verb, frame, heads, pin = UNPINNED }: Tuple): void {
    if (count === 0) return;
    const words = heads.map((head) => this.words.number(head));
    this.addNumbers(count, this.verbs.number(verb), this.frames.number(frame), pin, words, words.length);
  }

  /** Takes numbers from the three vocabularies, and the first `slots` of `heads`. */
  addNumbers(
    count: number,
    verb: number,
    frame: number,
    pin: number,
    heads: ArrayLike<number>,
    slots: number,
  ): void {
    const row = this.rows++;
    if (this.rows === this.count.length) this.growRows();
    this.count[row] = count;
    this.verb[row] = verb;
    this.frame[row] = frame;
    this.pin[row] = pin;
    const first = this.firstHead[row];
    while (first + slots > this.heads.length) this.heads = doubled(this.heads, Int32Array);
    for (let i = 0; i < slots; i++) this.heads[first + i] = heads[i];
    this.firstHead[row + 1] = first + slots;
  }

  /** Adds to the count of the tuple that was added as number `row`, from 0. */
  increase(row: number, count: number): void {
    this.count[row] += count;
  }

  /** Call it once. `newRows` gets the place in the table of each tuple that was added. */
  finish(newRows?: Int32Array): Tuples {
    const verb = this.verb.subarray(0, this.rows);
    const frame = this.frame.subarray(0, this.rows);
    const heads = this.heads.subarray(0, this.firstHead[this.rows]);
    return sortAndMerge(
      {
        verbs: this.verbs.sort(verb),
        frames: this.frames.sort(frame),
        words: this.words.sort(heads),
        count: this.count.subarray(0, this.rows),
        verb,
        frame,
        pin: this.pin.subarray(0, this.rows),
        firstHead: this.firstHead.subarray(0, this.rows + 1),
        heads,
      },
      newRows,
    );
  }

  private growRows(): void {
    this.count = doubled(this.count, Float64Array);
    this.verb = doubled(this.verb, Int32Array);
    this.frame = doubled(this.frame, Int32Array);
    this.pin = doubled(this.pin, Int32Array);
    this.firstHead = doubled(this.firstHead, Int32Array);
  }
}
