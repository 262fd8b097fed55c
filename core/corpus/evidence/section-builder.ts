import { detached } from '../../base/text-lines.ts';
import { MAX_KEYS, MAX_SUBCORPORA, MAX_VALUE_LENGTH } from '../survey.ts';
import type { Index } from './layout.ts';
import type { Passage } from './packer.ts';
import { SOURCE_KEYS } from './sections.ts';

/** One metadata key. Its values are numbered from 1, and 0 stands for none. */
class Column {
  readonly numbers = new Map([['', 0]]);
  /** It differs for nearly each sentence, as a translation or a time stamp does. */
  isCrowded = false;
  #sentences = 0;
  /** How often a document has had a further value. */
  #splits = 0;
  #hasLongValue = false;
  #document = -1;
  readonly #inDocument = new Set<number>();

  number(value: string, document: number, sentences: number): number {
    let number = this.numbers.get(value);
    if (number === undefined) this.numbers.set(detached(value), (number = this.numbers.size));
    if (document !== this.#document) this.#inDocument.clear();
    else if (!this.#inDocument.has(number)) this.#splits++;
    this.#document = document;
    this.#inDocument.add(number);
    this.#sentences += sentences;
    this.#hasLongValue ||= value.length > MAX_VALUE_LENGTH;
    return number;
  }

  /** Many values alone do not crowd a key: there may be as many authors as documents. */
  judge(): void {
    const isVaried = this.numbers.size > MAX_SUBCORPORA || this.#hasLongValue;
    if (!isVaried || this.#splits <= this.#sentences / 2) return;
    this.isCrowded = true;
    this.numbers.clear();
    this.#inDocument.clear();
  }
}

interface Draft {
  document: number;
  words: number;
  /** [key] Keys that came later are missing. */
  values: number[];
}

/** Numbers drafts, and adds up those that are alike. */
class Drafts {
  readonly all: Draft[] = [];
  readonly #inDocument = new Map<string, number>();

  number(draft: Draft): number {
    if (draft.document !== this.all.at(-1)?.document) this.#inDocument.clear();
    const key = draft.values.slice(0, draft.values.findLastIndex(Boolean) + 1).join();
    const known = this.#inDocument.get(key);
    if (known === undefined) this.#inDocument.set(key, this.all.push(draft) - 1);
    else this.all[known].words += draft.words;
    return known ?? this.all.length - 1;
  }
}

type SectionIndex = Pick<
  Index,
  'sectionDocument' | 'sectionWords' | 'keys' | 'values' | 'sectionValue' | 'sentenceKeys'
>;

/** Gathers the sections of a corpus. A key may prove crowded late, and the drafts that it told apart are then joined. */
export class SectionBuilder {
  readonly #columns = new Map(SOURCE_KEYS.map((key) => [key, new Column()]));
  readonly #drafts = new Drafts();

  /** Returns [set of the passage] the number of its draft. */
  add({ comments, sets }: Passage, firstDocument: number): number[] {
    const numbered = sets.map(({ document, sentences }, set) => {
      const values = new Map<Column, number>();
      for (const pair of comments.sets[set]) {
        const [key, value] = comments.pairs[pair];
        const column = this.#columnOf(key);
        if (column && !column.isCrowded)
          values.set(column, column.number(value, firstDocument + document, sentences));
      }
      return values;
    });
    const columns = [...this.#columns.values()];
    for (const column of columns.slice(SOURCE_KEYS.length)) column.judge();
    return sets.map(({ document, words }, set) => {
      const values = columns.map((column) => (column.isCrowded ? 0 : (numbered[set].get(column) ?? 0)));
      return this.#drafts.number({ document: firstDocument + document, words, values });
    });
  }

  /** `sectionOfDraft` gives the section for each number that `add` returned. */
  finish(): { index: SectionIndex; sectionOfDraft: number[] } {
    const all = Array.from(this.#columns, ([key, column], place) => ({ key, column, place }));
    const kept = all.filter(({ column }) => !column.isCrowded);
    const joined = new Drafts();
    const sectionOfDraft = this.#drafts.all.map((draft) =>
      joined.number({ ...draft, values: kept.map(({ place }) => draft.values[place] ?? 0) }),
    );
    const sections = joined.all;
    const sectionValue = new Uint32Array(kept.length * sections.length);
    sections.forEach(({ values }, section) =>
      values.forEach((value, key) => (sectionValue[key * sections.length + section] = value)),
    );
    const index = {
      sectionDocument: Uint32Array.from(sections, ({ document }) => document),
      sectionWords: Float64Array.from(sections, ({ words }) => words),
      keys: kept.map(({ key }) => key),
      values: kept.map(({ column }) => [...column.numbers.keys()]),
      sectionValue,
      sentenceKeys: all.flatMap(({ key, column }) => (column.isCrowded ? [key] : [])),
    };
    return { index, sectionOfDraft };
  }

  #columnOf(key: string): Column | undefined {
    if (!this.#columns.has(key) && this.#columns.size < MAX_KEYS)
      this.#columns.set(detached(key), new Column());
    return this.#columns.get(key);
  }
}
