import type { Steps } from '../../base/steps.ts';
import { leavesSlotOpen, lookUp } from '../../hierarchy/look-up.ts';
import { PLACEHOLDERS } from '../../hierarchy/words.ts';
import { posteriorsOf } from '../../model/table-posteriors.ts';
import { editsOf } from '../../run/entry-edits.ts';
import { isNominal, kindsOfSlot } from '../plain/slot-kinds.ts';
import type { PlainType } from '../plain/types.ts';
import { readingsOf, type VerbReading } from '../readings/readings.ts';
import { slotsByFrame, type Trained } from '../scope.ts';
import { stretchesOf } from '../stretches.ts';
import type { RunTokens } from '../tokens.ts';
import { type Feature, kindOf } from './features.ts';
import type { ByUnit } from './shares.ts';
import { FEWEST_UNITS } from './statistic.ts';
import { Tally, totalOf } from './tallies.ts';

/** A feature's tokens by section, and those that they are a share of. */
export interface Counted {
  feature: Feature;
  counts: ByUnit;
  totals: ByUnit;
  /** Of a preference: its own type, if it is one, and those that it lies in. */
  types?: string[];
  gloss?: string;
  /** Of a cluster or reading, once it has been put into words. */
  pattern?: { name: string; words?: string[] };
}

/** A type is left out where one of its nouns or concepts holds this much of it, and so says the same. */
const NEARLY_ALL = 0.9;

function append<Key>(lists: Map<Key, number[]>, key: Key, row: number): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [row]);
  // A frame may have a slot twice.
  else if (list[list.length - 1] !== row) list.push(row);
}

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}

/** Counts a run's features by section, each once and when it is first needed. Nothing here knows of sides. */
export class Census {
  readonly run: Trained;
  readonly tokens: RunTokens;
  readonly hasWords: boolean;
  readonly #tally: Tally;
  readonly #verbs = new Map<string, Counted>();
  readonly #withinVerbs = new Map<string, Counted[]>();
  readonly #readings = new Map<string, { edits: unknown; counted: Counted[] }>();
  #frames?: Counted[];
  #clusters?: Counted[];
  #allTokens?: ByUnit;
  #allWords?: ByUnit;

  constructor(run: Trained, tokens: RunTokens) {
    this.run = run;
    this.tokens = tokens;
    this.hasWords = tokens.sections.words.some((words) => words > 0);
    this.#tally = new Tally(tokens.sections.words.length);
  }

  get allTokens(): ByUnit {
    return (this.#allTokens ??= this.#inStretches(stretchesOf(this.run.tuples).all));
  }

  /** The sections' words, or their tokens where those are not known. */
  get lengths(): ByUnit {
    const { words } = this.tokens.sections;
    return this.hasWords ? (this.#allWords ??= { units: [...words.keys()], counts: words }) : this.allTokens;
  }

  verb(verb: string): Counted {
    return remembered(this.#verbs, verb, () => ({
      feature: { verb },
      totals: this.lengths,
      counts: this.#inStretches(this.#boundsOf(verb)),
    }));
  }

  frames(): Counted[] {
    return (this.#frames ??= this.#framesIn(stretchesOf(this.run.tuples).all, {}, this.allTokens));
  }

  *clusters(): Steps<Counted[]> {
    if (this.#clusters) return this.#clusters;
    const posteriors = posteriorsOf(this.run);
    yield* posteriors.weighing();
    const { first, counts, clusters } = posteriors.all();
    const rows = Array.from(this.run.model.clusterProb, (): number[] => []);
    for (let row = 0; row < first.length; row++) if (counts[row] > 0) rows[clusters[first[row]]].push(row);
    const counted: Counted[] = [];
    for (const [cluster, its] of rows.entries()) {
      counted.push({ feature: { cluster }, totals: this.lengths, counts: this.#inRows(its) });
      yield;
    }
    return (this.#clusters = counted);
  }

  readings(verb: string): Counted[] {
    const edits = editsOf(this.run, verb);
    const known = this.#readings.get(verb);
    if (known && known.edits === edits) return known.counted;
    const { first, tokens, sectionOf } = this.tokens;
    const readings = readingsOf(this.run, verb);
    const keyOf = (token: number) => this.tokens.keyOf(token);
    const sections = new Map<VerbReading, number[]>(readings.readings.map((reading) => [reading, []]));
    this.#forEachRow(verb, (row) => {
      for (let at = first[row]; at < first[row + 1]; at++)
        sections.get(readings.ofToken(row, tokens[at], keyOf))?.push(sectionOf[tokens[at]]);
    });
    const totals = this.verb(verb).counts;
    const counted = Array.from(sections, ([{ id }, its]) => {
      for (const section of its) this.#tally.add(section, 1);
      return { feature: { verb, reading: id }, counts: this.#tally.take(), totals };
    });
    this.#readings.set(verb, { edits, counted });
    return counted;
  }

  /** Its frames, and the types and nouns of its slots. */
  withinVerb(verb: string): Counted[] {
    return remembered(this.#withinVerbs, verb, () => {
      const { frames, frame, firstHead, heads } = this.run.tuples;
      const slots = slotsByFrame(frames);
      const bySlot = new Map<string, { rows: number[]; words: number[] }>();
      this.#forEachRow(verb, (row) => {
        const names = slots[frame[row]];
        for (let at = 0; at < names.length; at++) {
          let filled = bySlot.get(names[at]);
          if (!filled) bySlot.set(names[at], (filled = { rows: [], words: [] }));
          filled.rows.push(row);
          filled.words.push(heads[firstHead[row] + at]);
        }
      });
      return [
        ...this.#framesIn(this.#boundsOf(verb), { verb }, this.verb(verb).counts),
        ...[...bySlot].flatMap(([slot, filled]) => this.#preferences(verb, slot, filled)),
      ];
    });
  }

  /** All that has been counted, but for readings that were edited. */
  known(): Counted[] {
    const readings = [...this.#readings.values()].flatMap(({ edits, counted }) => (edits ? [] : counted));
    const within = [...this.#withinVerbs.values()].flat();
    return [this.#clusters ?? [], this.#frames ?? [], [...this.#verbs.values()], readings, within].flat();
  }

  /** Takes what was `known` to another census of the same run and sentences. */
  learn(known: Counted[]): void {
    const [readings, within] = [new Map<string, Counted[]>(), new Map<string, Counted[]>()];
    const ofRun = new Map<string, Counted[]>();
    for (const counted of known) {
      const [{ verb }, kind] = [counted.feature, kindOf(counted.feature)];
      if (verb === undefined) remembered(ofRun, kind, () => []).push(counted);
      else if (kind === 'verb') this.#verbs.set(verb, counted);
      else remembered(kind === 'reading' ? readings : within, verb, () => []).push(counted);
    }
    this.#clusters ??= ofRun.get('cluster');
    this.#frames ??= ofRun.get('frame');
    for (const [verb, counted] of readings) this.#readings.set(verb, { edits: undefined, counted });
    for (const [verb, counted] of within) this.#withinVerbs.set(verb, counted);
  }

  #preferences(verb: string, slot: string, filled: { rows: number[]; words: number[] }): Counted[] {
    if (this.#sizeOf(filled.rows) < 2 * FEWEST_UNITS) return [];
    const { words } = this.run.tuples;
    const hierarchy = isNominal(this.run, slot) ? this.run.model.prior?.hierarchy : undefined;
    const kinds = kindsOfSlot(this.run, { verb, slot });
    const known: number[] = [];
    const byType = new Map<PlainType, number[]>();
    // The spellings of a noun are one, as they are in its lines.
    const byNoun = new Map<string | number, number[]>();
    const spellings = new Map<string | number, string>();
    filled.rows.forEach((row, at) => {
      const head = words[filled.words[at]];
      if (leavesSlotOpen(head)) return;
      if (known.at(-1) !== row) known.push(row);
      const leaf = hierarchy ? lookUp(hierarchy, head) : -1;
      const noun = leaf < 0 ? head : leaf;
      if (!spellings.has(noun) || head === hierarchy?.words[leaf - hierarchy.conceptCount])
        spellings.set(noun, head);
      append(byNoun, noun, row);
      const kind = kinds.get(head);
      if (kind) append(byType, kind, row);
      if (kind?.within) append(byType, kind.within, row);
    });

    const totals = this.#inRows(known);
    const counted: Counted[] = [];
    const largestPart = new Map<PlainType, number>();
    const add = (filler: Feature, rows: number[], kind: PlainType | undefined, own?: PlainType) => {
      const size = this.#sizeOf(rows);
      if (size < FEWEST_UNITS || (own && (largestPart.get(own) ?? 0) >= NEARLY_ALL * size)) return;
      const types = [kind, kind?.within].filter((type) => !!type);
      for (const type of types) largestPart.set(type, Math.max(largestPart.get(type) ?? 0, size));
      counted.push({
        feature: { verb, slot, ...filler },
        counts: this.#inRows(rows),
        totals,
        types: types.map(({ name }) => name),
        ...(own && { gloss: own.gloss }),
      });
    };
    for (const [key, rows] of byNoun) {
      const noun = spellings.get(key)!;
      if (!PLACEHOLDERS.has(noun)) add({ noun }, rows, kinds.get(noun));
    }
    for (const isPart of [true, false])
      for (const [type, rows] of byType)
        if (!!type.within === isPart) add({ type: type.name }, rows, type, type);
    return counted;
  }

  #framesIn(bounds: number[], owner: Feature, totals: ByUnit): Counted[] {
    const { frames, frame } = this.run.tuples;
    const byFrame = new Map<number, number[]>();
    for (let at = 0; at < bounds.length; at += 2)
      remembered(byFrame, frame[bounds[at]], () => []).push(bounds[at], bounds[at + 1]);
    return Array.from(byFrame, ([number, its]) => ({
      feature: { ...owner, frame: frames[number] },
      counts: this.#inStretches(its),
      totals,
    })).filter(({ counts }) => totalOf(counts) >= FEWEST_UNITS);
  }

  #boundsOf(verb: string): number[] {
    return stretchesOf(this.run.tuples).byVerb.get(verb) ?? [];
  }

  #forEachRow(verb: string, visit: (row: number) => void): void {
    const bounds = this.#boundsOf(verb);
    for (let at = 0; at < bounds.length; at += 2)
      for (let row = bounds[at]; row < bounds[at + 1]; row++) visit(row);
  }

  #sizeOf(rows: number[]): number {
    const { first } = this.tokens;
    let size = 0;
    for (const row of rows) size += first[row + 1] - first[row];
    return size;
  }

  #inRows(rows: number[]): ByUnit {
    for (const row of rows) this.#addRows(row, row + 1);
    return this.#tally.take();
  }

  #inStretches(bounds: number[]): ByUnit {
    for (let at = 0; at < bounds.length; at += 2) this.#addRows(bounds[at], bounds[at + 1]);
    return this.#tally.take();
  }

  #addRows(from: number, to: number): void {
    const { first, tokens, sectionOf } = this.tokens;
    for (let at = first[from]; at < first[to]; at++) this.#tally.add(sectionOf[tokens[at]], 1);
  }
}

const censuses = new WeakMap<RunTokens, Census>();

export function censusOf(run: Trained, tokens: RunTokens): Census {
  if (censuses.get(tokens)?.run !== run) censuses.set(tokens, new Census(run, tokens));
  return censuses.get(tokens)!;
}
