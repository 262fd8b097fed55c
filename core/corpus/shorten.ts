import { addTo } from '../base/tally.ts';
import { UserError } from '../base/user-error.ts';
import type { TupleKey } from './find-rows.ts';
import { coreOf, forEachVerbFrame, ObliqueCounts } from './obliques.ts';
import { sortAndMerge } from './sort.ts';
import { slotNames, type Tuples } from './tuples.ts';

/** A frame of the model, as it stands for a frame of the corpus. */
export interface ShortFrame {
  /** Its place among the model's frames. */
  frame: number;
  /** [slot] Its place in the corpus's frame. */
  positions: number[];
}

/** The tokens of a frame of the model, by the frame that they had in the corpus. */
interface Sources {
  total: number;
  byFrame: Map<string, number>;
}

/**
 * Leads from the frames of a corpus to those of a model. A frame that the model lacks loses the obliques that its
 * verb selects least. Runs store nothing of this but their tuples and their model's frames, so the rule must stay.
 */
export class Shortening {
  /** Whether the model has every frame of the table. It then stands for no other frames either. */
  readonly isIdle: boolean;
  readonly extracted: Tuples;
  readonly #frames: string[];
  readonly #byCore = new Map<string, { frame: number; slots: string[] }[]>();
  readonly #choices = new Map<string, ShortFrame[]>();
  #counts: ObliqueCounts | undefined;
  #rows: Tuples | undefined;
  #verbs: Map<string, number> | undefined;
  #sources: Sources[] | undefined;

  /** `tuples` is canonical, and tells what each verb selects. */
  constructor(tuples: Tuples, modelFrames: string[]) {
    this.extracted = tuples;
    this.#frames = modelFrames;
    modelFrames.forEach((name, frame) => {
      const slots = slotNames(name);
      this.#choices.set(name, [{ frame, positions: [...slots.keys()] }]);
      this.#byCore.set(coreOf(name), [...(this.#byCore.get(coreOf(name)) ?? []), { frame, slots }]);
    });
    this.isIdle = tuples.frames.every((name) => this.#choices.has(name));
  }

  /** For a verb of the table, by its number. Undefined where no frame of the model can stand for this one. */
  of(verb: number, frame: string): ShortFrame | undefined {
    const choices = this.#choicesFor(frame);
    if (choices.length < 2) return choices[0];
    const counts = (this.#counts ??= new ObliqueCounts(this.extracted));
    const selections = slotNames(frame).map((slot) => counts.selection(verb, slot));
    // A slot outweighs all that are selected less.
    const worths = selections.map((own) => 2 ** selections.filter((other) => other < own).length);
    const worthOf = ({ positions }: ShortFrame) => positions.reduce((sum, at) => sum + worths[at], 0);
    return choices.reduce((best, choice) => (worthOf(choice) > worthOf(best) ? choice : best));
  }

  /** The name of the model's frame that stands for this one. */
  frame(verb: string, frame: string): string | undefined {
    const short = this.of(this.#numberOf(verb), frame);
    return short && this.#frames[short.frame];
  }

  /**
   * A tuple, seen or unseen, as the model sees it. One that needs or allows no shortening comes back itself.
   * With no verb to go by, it keeps as many obliques as it can.
   */
  tuple<Key extends TupleKey>(tuple: Key, verb: string | null = tuple.verb): Key {
    const short = this.of(verb === null ? -1 : this.#numberOf(verb), tuple.frame);
    if (!short || short.positions.length === tuple.heads.length) return tuple;
    return {
      ...tuple,
      frame: this.#frames[short.frame],
      heads: short.positions.map((at) => tuple.heads[at]),
    };
  }

  /** Of all tokens in the model's frame that stands for this one, the share that had this one in the corpus. */
  share(verb: string, frame: string): number {
    const short = this.of(this.#numberOf(verb), frame);
    if (this.isIdle || !short) return 1;
    const { total, byFrame } = (this.#sources ??= this.#countSources())[short.frame];
    // A frame of the model that never stood alone is all that it stands for.
    return (byFrame.get(frame) ?? (frame === this.#frames[short.frame] ? total : 0)) / total;
  }

  /**
   * Each row of the table, in its place, with its frame numbered as in the model and the heads of that frame.
   * A row that no frame can stand for has the frame -1 and no heads.
   */
  get rows(): Tuples {
    if (this.#rows) return this.#rows;
    const tuples = this.extracted;
    const frame = new Int32Array(tuples.frame.length);
    const firstHead = new Int32Array(tuples.firstHead.length);
    const heads = new Int32Array(tuples.heads.length);
    let size = 0;
    forEachVerbFrame(tuples, (verb, long, _tokens, from, to) => {
      const short = this.of(verb, tuples.frames[long]) ?? { frame: -1, positions: [] };
      frame.fill(short.frame, from, to);
      for (let row = from; row < to; row++) {
        for (const position of short.positions)
          heads[size++] = tuples.heads[tuples.firstHead[row] + position];
        firstHead[row + 1] = size;
      }
    });
    return (this.#rows = {
      ...tuples,
      frames: this.#frames,
      frame,
      firstHead,
      heads: heads.subarray(0, size),
    });
  }

  /** The canonical table to train on. */
  table(): Tuples {
    if (this.isIdle) return this.extracted;
    const { rows } = this;
    if (rows.frame.includes(-1)) throw new UserError('The model is damaged: it lacks a frame of its tuples.');
    const [frame, heads] = [rows.frame.slice(), rows.heads.slice()];
    const names = { frames: keepUsed(rows.frames, frame), words: keepUsed(rows.words, heads) };
    return sortAndMerge({ ...rows, ...names, frame, heads });
  }

  #numberOf(verb: string): number {
    this.#verbs ??= new Map(this.extracted.verbs.map((name, at) => [name, at]));
    return this.#verbs.get(verb) ?? -1;
  }

  #countSources(): Sources[] {
    const sources = this.#frames.map(() => ({ total: 0, byFrame: new Map<string, number>() }));
    const { frames } = this.extracted;
    forEachVerbFrame(this.extracted, (_verb, long, tokens, from) => {
      const source = sources[this.rows.frame[from]];
      if (!source) return;
      source.total += tokens;
      addTo(source.byFrame, frames[long], tokens);
    });
    return sources;
  }

  #choicesFor(name: string): ShortFrame[] {
    let choices = this.#choices.get(name);
    if (choices) return choices;
    const long = slotNames(name);
    choices = (this.isIdle ? [] : (this.#byCore.get(coreOf(name)) ?? [])).flatMap(({ frame, slots }) => {
      let at = -1;
      const positions = slots.map((slot) => (at = long.indexOf(slot, at + 1)));
      return positions.includes(-1) ? [] : [{ frame, positions }];
    });
    this.#choices.set(name, choices);
    return choices;
  }
}

/** The names that a column uses, sorted, which it is renumbered to match. */
function keepUsed(names: string[], column: Int32Array): string[] {
  const places = new Int32Array(names.length).fill(-1);
  for (let i = 0; i < column.length; i++) places[column[i]] = 0;
  const used = [...names.keys()]
    .filter((at) => places[at] === 0)
    .sort((a, b) => (names[a] < names[b] ? -1 : 1));
  used.forEach((at, place) => (places[at] = place));
  for (let i = 0; i < column.length; i++) column[i] = places[column[i]];
  return used.map((at) => names[at]);
}
