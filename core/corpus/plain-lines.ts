import { MAX_LINE_LENGTH, MAX_SLOTS } from '../base/limits.ts';
import { CellTable } from './cell-table.ts';
import type { TupleCollector } from './collect.ts';
import { frameSpelling } from './slot-names.ts';
import { countSlots, headSpelling, isVerb } from './tuple-cells.ts';
import { UNPINNED } from './tuples.ts';
import type { Vocabulary } from './vocabulary.ts';

const [TAB, LF, CR, ZERO] = [9, 10, 13, 48];
const [FNV_BASIS, FNV_PRIME] = [0x811c9dc5 | 0, 0x01000193];
const MAX_DIGITS = 9;

/** What is known of each different cell. Its numbers in the vocabularies are -1 until it is used so. */
const [SLOTS, IS_VERB, AS_VERB, AS_FRAME, AS_WORD, FACTS] = [0, 1, 2, 3, 4, 5];
/** In the place of `SLOTS`, for a cell that needs trimming or unquoting. */
const UNTIDY = -1;

/**
 * The reader's fast path, for lines as programs write them: a whole frequency, then a verb, a frame and its
 * heads, with single tabs between. It works on bytes, and makes no string or object for a line.
 */
export class PlainLines {
  private readonly bytes: Buffer;
  private readonly collector: TupleCollector;
  private readonly table: CellTable;
  private readonly lscFrame: string | null;
  private readonly lscSlots: number;
  /** [cell × FACTS] */
  private readonly facts: number[] = [];
  private readonly cells = new Int32Array(MAX_SLOTS + 2);
  private readonly heads = new Int32Array(MAX_SLOTS);

  /** `bytes` is UTF-8. LSC data has no frame column, and `lscFrame` for every line. */
  constructor(bytes: Buffer, lscFrame: string | null, collector: TupleCollector) {
    this.bytes = bytes;
    this.collector = collector;
    this.table = new CellTable(bytes);
    this.lscFrame = lscFrame;
    this.lscSlots = lscFrame ? countSlots(lscFrame) : 0;
  }

  /** Collects the line at `start`, and returns where the next begins. Returns -1 for a line that is not plain. */
  take(start: number): number {
    const { bytes, cells } = this;
    let at = start;
    let count = 0;
    for (; at < bytes.length && at - start < MAX_DIGITS && bytes[at] >= ZERO && bytes[at] < ZERO + 10; at++) {
      count = 10 * count + bytes[at] - ZERO;
    }
    let size = 0;
    while (count > 0 && at < bytes.length && bytes[at] === TAB && size < cells.length) {
      const cellStart = ++at;
      let hash = FNV_BASIS;
      for (; at < bytes.length && bytes[at] > CR; at++) hash = Math.imul(hash ^ bytes[at], FNV_PRIME);
      const cell = FACTS * this.table.number(cellStart, at, hash);
      if (cell === this.facts.length) this.learn(this.table.texts[cell / FACTS]);
      if (this.facts[cell + SLOTS] === UNTIDY) return -1;
      cells[size++] = cell;
    }
    if (at < bytes.length && bytes[at] === CR) at++;
    const isWhole = size >= 2 && at < bytes.length && bytes[at] === LF && at - start <= MAX_LINE_LENGTH;
    return isWhole && this.collect(count, size) ? at + 1 : -1;
  }

  private learn(text: string): void {
    const isTidy = text !== '' && text === text.trim() && !text.includes('"');
    this.facts.push(isTidy ? countSlots(text) : UNTIDY, Number(isVerb(text)), -1, -1, -1);
  }

  private collect(count: number, size: number): boolean {
    const { cells, facts, heads, collector, lscFrame } = this;
    const firstHead = lscFrame ? 1 : 2;
    const slots = lscFrame ? this.lscSlots : facts[cells[1] + SLOTS];
    if (slots === 0 || size !== firstHead + slots || !facts[cells[0] + IS_VERB]) return false;
    for (let i = 0; i < slots; i++) heads[i] = this.numberIn(collector.words, cells[firstHead + i], AS_WORD);
    const verb = this.numberIn(collector.verbs, cells[0], AS_VERB);
    const frame = lscFrame
      ? collector.frames.number(lscFrame)
      : this.numberIn(collector.frames, cells[1], AS_FRAME);
    collector.addNumbers(count, verb, frame, UNPINNED, heads, slots);
    return true;
  }

  private spelling(text: string, role: number): string {
    if (role === AS_VERB) return this.lscFrame ? text : text.toLowerCase();
    return role === AS_FRAME ? frameSpelling(text) : headSpelling(text);
  }

  private numberIn(vocabulary: Vocabulary, cell: number, role: number): number {
    if (this.facts[cell + role] < 0) {
      this.facts[cell + role] = vocabulary.number(this.spelling(this.table.texts[cell / FACTS], role));
    }
    return this.facts[cell + role];
  }
}
