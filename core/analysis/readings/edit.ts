import { UserError } from '../../base/user-error.ts';
import { findRow } from '../../corpus/find-rows.ts';
import {
  type EditedReading,
  type EntryEdit,
  type EntryEdits,
  type Line,
  noEdits,
  OTHER,
} from '../../run/entry-edits.ts';
import type { ReadingText } from '../../run/notes.ts';
import type { Trained } from '../scope.ts';
import { assignmentOf } from './assign.ts';

const blank = (id: string): EditedReading => ({
  id,
  cells: [],
  name: '',
  note: '',
  pattern: '',
  hidden: false,
});

/** Both texts, unless one holds the other already. */
function joined(first: string, second: string, by: string): string {
  if (!first || !second) return first || second;
  return `${by}${first}${by}`.includes(`${by}${second}${by}`) ? first : first + by + second;
}

type Texts = Pick<EditedReading, 'name' | 'note'>;

export function withTexts(first: Texts, second: Texts): Texts {
  return { name: joined(first.name, second.name, '; '), note: joined(first.note, second.note, '\n\n') };
}

/** Changes a copy of a verb's edits. A drafted reading joins them, with all that it holds, when it is first touched. */
export class EntryEditor {
  readonly edits: EntryEdits;
  readonly #run: Trained;
  readonly #before: EntryEdits;

  constructor(run: Trained, edits: EntryEdits) {
    this.#run = run;
    this.#before = edits;
    this.edits = { ...edits };
  }

  change(id: string, change: (reading: EditedReading) => Partial<EditedReading>): void {
    const old = this.#reading(id);
    const { readings } = this.edits;
    const changed = { ...old, ...change(old) };
    const at = readings.findIndex((reading) => reading.id === id);
    this.edits.readings =
      at < 0 ? [...readings, changed] : readings.map((each, i) => (i === at ? changed : each));
  }

  apply(edit: EntryEdit): void {
    const { edits } = this;
    switch (edit.kind) {
      case 'merge':
        return this.#merge(edit.reading, edit.into);
      case 'move-nouns': {
        const moving = new Set(edit.cells);
        const own = this.#reading(edit.from).cells;
        this.change(edit.from, () => ({ cells: own.filter((key) => !moving.has(key)) }));
        // Another window may have moved them on meanwhile.
        for (const { id, cells } of edits.readings)
          if (cells.some((key) => moving.has(key)))
            this.change(id, () => ({ cells: cells.filter((key) => !moving.has(key)) }));
        return this.change(edit.to ?? this.#add(), ({ cells }) => ({ cells: [...cells, ...moving] }));
      }
      case 'move-line': {
        const reading = edit.to ?? this.#add();
        for (const line of edit.tuples) this.#moveLine(line, reading);
        return;
      }
      case 'hide':
        return this.change(edit.reading, ({ name, note }) => {
          if (edit.hidden && (name || note))
            throw new UserError('A reading with a name or a note stays in the entry.');
          return { hidden: edit.hidden };
        });
      case 'quote':
        edits.examples = edits.examples.filter(({ id }) => !edit.tuples.some((line) => line.id === id));
        if (edit.chosen) edits.examples.push(...edit.tuples);
        return;
      case 'reset':
        Object.assign(edits, noEdits(edits.verb));
        return;
    }
  }

  #moveLine(line: Line, reading: string): void {
    const { edits } = this;
    const row = findRow(this.#run.tuples, { ...line, verb: edits.verb });
    if (row < 0) throw new UserError(`That line is not among this run’s uses of “${edits.verb}”.`);
    edits.moved = edits.moved.filter(({ id }) => id !== line.id);
    if (this.#assignment().byRow.get(row)!.id === reading) return;
    edits.moved.push({ ...line, reading });
    this.change(reading, () => ({}));
  }

  #merge(id: string, into: string): void {
    if (id === into) return;
    const gone = this.#reading(id);
    const cells = id === OTHER ? this.#cellsOf(OTHER) : gone.cells;
    this.change(into, (kept) => ({ ...withTexts(kept, gone), cells: [...kept.cells, ...cells] }));
    this.edits.readings = this.edits.readings.filter((reading) => reading.id !== id);
    this.edits.moved = this.edits.moved.map((line) =>
      line.reading === id ? { ...line, reading: into } : line,
    );
  }

  #add(): string {
    let number = 1;
    while (this.edits.readings.some(({ id }) => id === `new ${number}`)) number++;
    this.edits.readings = [...this.edits.readings, blank(`new ${number}`)];
    return `new ${number}`;
  }

  #assignment() {
    return assignmentOf(this.#run, this.edits.verb, this.#before);
  }

  #cellsOf(id: string): string[] {
    const rule = this.#assignment().rules.find((each) => each.id === id);
    if (!rule) throw new UserError(`“${this.edits.verb}” no longer has that reading.`);
    return [...new Set([...(rule.edited?.cells ?? []), ...rule.cells.map(({ key }) => key)])];
  }

  #reading(id: string): EditedReading {
    const edited = this.edits.readings.find((reading) => reading.id === id);
    const isTouched = edited && !this.#before.readings.includes(edited);
    // "Other" lists only what was put there.
    if (isTouched || id === OTHER) return edited ?? blank(id);
    return { ...(edited ?? blank(id)), cells: this.#cellsOf(id) };
  }
}

export function editedEntry(run: Trained, edits: EntryEdits, edit: EntryEdit): EntryEdits {
  const editor = new EntryEditor(run, edits);
  editor.apply(edit);
  return editor.edits;
}

export function withText(run: Trained, edits: EntryEdits, { reading, field, text }: ReadingText): EntryEdits {
  const editor = new EntryEditor(run, edits);
  editor.change(reading, () => ({ [field]: text }));
  return editor.edits;
}
