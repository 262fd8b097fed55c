import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { offerVectors } from '../../analysis/readings/noun-vectors.ts';
import { attempt } from '../../base/attempt.ts';
import { linkWhole } from '../../base/link-whole.ts';
import { readEnd } from '../../base/read-whole.ts';
import { UserError } from '../../base/user-error.ts';
import { passAddedKeys } from '../../corpus/metadata/added-file.ts';
import { writeModelFile } from '../../formats/model-file.ts';
import { readRun } from '../../formats/read-run.ts';
import { offerShares } from '../../model/table-posteriors.ts';
import { type Correction, correctionSchema, subjectOf } from '../../run/corrections.ts';
import type { EntryEdits } from '../../run/entry-edits.ts';
import {
  type Annotations,
  type Note,
  notesOf,
  type NoteText,
  noteTextSchema,
  textsOf,
} from '../../run/notes.ts';
import type { Run } from '../../run/run.ts';
import type { RunSummary } from '../api/runs.ts';
import { describeFailure } from '../failure.ts';
import { EntryRecords } from './entry-records.ts';
import { contentId } from './ids.ts';
import { type KeptFiles, keptFiles, MODEL_END_BYTES } from './kept-file.ts';
import type { PackedRun } from './packed-run.ts';
import { RecordFolder } from './record-folder.ts';
import { colourNewRuns, storedColour } from './run-colours.ts';
import { parseRecord, recordOf, type RunRecord } from './run-record.ts';
import { Shelf } from './shelf.ts';

/** Models can take hundreds of megabytes each. */
const MOST_OPEN_RUNS = 4;

/** The runs that a user has trained or opened. Any number of threads and processes may share one. */
export class Library {
  readonly #home: string;
  readonly #shelf: Shelf;
  readonly #seesBin: boolean;
  readonly #open = new LRUCache<string, { run: Run; kept: KeptFiles; entries: EntryRecords }>({
    max: MOST_OPEN_RUNS,
  });
  /** Called when an open run is asked for what could have been kept, and is not. */
  onUnkept?: (id: string) => void;

  constructor(home: string, { seesBin = false } = {}) {
    this.#home = home;
    this.#shelf = new Shelf(join(home, 'runs'), 'model');
    this.#seesBin = seesBin;
  }

  /** The library as a job sees it: the run that it starts from opens even if that has been deleted since. */
  includingBin(): Library {
    return new Library(this.#home, { seesBin: true });
  }

  list(): RunSummary[] {
    const ids = new Set(this.#shelf.ids());
    const runs = [...ids]
      .map((id) => ({ ...this.#record(id), id }))
      .map((run) => (run.checkpointOf && ids.has(run.checkpointOf) ? run : { ...run, checkpointOf: null }))
      .sort((a, b) => b.created - a.created);
    return runs
      .filter((run) => run.checkpointOf === null)
      .flatMap((run) => [run, ...runs.filter((other) => other.checkpointOf === run.id)]);
  }

  /** Lists the runs, and gives each new one its colour. */
  listColoured(): RunSummary[] {
    const runs = this.list();
    colourNewRuns(runs, this.#shelf);
    return runs;
  }

  /** The latest deleted first. */
  listDeleted(): (RunSummary & { deleted: number })[] {
    const bin = this.#shelf.bin();
    return bin
      .ids()
      .flatMap(
        (id) =>
          attempt(() => ({ ...this.#record(id, bin), id, deleted: statSync(bin.folder(id)).mtimeMs })) ?? [],
      )
      .sort((a, b) => b.deleted - a.deleted);
  }

  /** Newest first, whether or not the run itself was finished. */
  checkpointsOf(run: string): string[] {
    return this.list()
      .map(({ id }) => id)
      .filter((id) => this.#record(id).checkpointOf === run);
  }

  /** Also true of a run in the bin. */
  hasHad(id: string): boolean {
    return this.#shelf.has(id) || this.#shelf.isInBin(id);
  }

  record(id: string): RunRecord {
    return this.#record(id, this.#shelfWith(id));
  }

  evidencePath(id: string): string {
    return join(this.#folder(id), 'evidence');
  }

  /** The same object comes back while a run is in use, so that caches can hang on it. Its `entries` are up to date. */
  open(id: string): Run {
    const cached = this.#open.get(id);
    if (cached) return Object.assign(cached.run, { entries: cached.entries.list() });
    const { name } = this.record(id);
    const path = this.#shelfWith(id).contentPath(id);
    try {
      if (!existsSync(path)) throw new UserError(`${path} is missing.`);
      const bytes = readFileSync(path);
      const run = readRun(bytes, path);
      this.#hold(id, run, bytes);
      return run;
    } catch (cause) {
      const kept = 'Its names and notes are kept. If you have a backup, put that file back.';
      throw new UserError(`The run “${name}” cannot be opened. ${describeFailure(cause)}\n${kept}`, {
        cause,
      });
    }
  }

  /** It does not open the model. */
  kept(id: string): KeptFiles {
    const folder = this.#folder(id);
    const path = this.#shelfWith(id).contentPath(id);
    return this.#open.peek(id)?.kept ?? keptFiles(folder, readEnd(path, MODEL_END_BYTES));
  }

  /** The run appears with its notes and sentences, or not at all. One that is there or in the bin stays as it is. */
  add({ id, record, bytes, evidenceFrom, notesFrom, ...own }: PackedRun): void {
    if (this.hasHad(id)) return;
    this.#shelf.add(id, record, bytes, (folder) => {
      const all = this.includingBin();
      const evidence =
        evidenceFrom && this.hasHad(evidenceFrom) ? all.evidencePath(evidenceFrom) : own.evidence;
      if (evidence && existsSync(evidence)) {
        linkWhole(evidence, join(folder, 'evidence'));
        passAddedKeys(evidence, join(folder, 'evidence'));
      }
      const { notes = [], entries = [] } =
        notesFrom && this.hasHad(notesFrom) ? all.annotations(notesFrom) : own;
      for (const text of textsOf(notes)) noteRecords(folder).put(text);
      for (const edits of entries) new EntryRecords(folder).write(edits);
    });
  }

  /**
   * Copies a model file of any format in as it stands. The same content is the same run. A file that needs
   * an `encoding` is converted, so that it opens later without.
   */
  import(bytes: Uint8Array, fileName: string, encoding?: string): string {
    if (encoding) return this.import(writeModelFile(readRun(bytes, fileName, encoding)), fileName);
    const id = contentId(bytes);
    const run = this.#open.get(id)?.run ?? readRun(bytes, fileName);
    const name = run.name ?? fileName.replace(/(?<=.)\.verbscope$/, '');
    // A deleted run comes back with its names and notes.
    if (this.#shelf.isInBin(id)) this.#shelf.restore(id);
    if (!this.#shelf.has(id))
      this.add({
        id,
        record: recordOf(run, name, { fileName }),
        bytes,
        notes: run.notes,
        entries: run.entries,
      });
    // Writing the content again mends a copy that has been damaged.
    else if (!attempt(() => readFileSync(this.#shelf.contentPath(id)).equals(bytes)))
      this.#shelf.replaceContent(id, bytes);
    this.#hold(id, run, bytes);
    return id;
  }

  /** The run's names and notes as they are now. It does not open the model. */
  notes(id: string): Note[] {
    return notesOf(noteRecords(this.#folder(id)).list());
  }

  writeNotes(id: string, texts: NoteText[]): void {
    const records = noteRecords(this.#folder(id));
    for (const text of texts) {
      if (text.text === '') records.remove(text);
      else records.put(text);
    }
  }

  /** As they are now. It does not open the model. */
  annotations(id: string): Required<Annotations> {
    return { notes: this.notes(id), entries: this.#entryRecords(id).list() };
  }

  writeEntry(id: string, edits: EntryEdits): void {
    this.#entryRecords(id).write(edits);
  }

  /** The run as it leaves the library. */
  withNotes(id: string): Run & { notes: Note[] } {
    return { ...this.open(id), name: this.record(id).name, notes: this.notes(id) };
  }

  /** Those that wait for the run to be retrained. */
  corrections(id: string): RecordFolder<Correction> {
    return new RecordFolder(join(this.#folder(id), 'corrections'), correctionSchema, subjectOf);
  }

  rename(id: string, name: string): void {
    this.#folder(id);
    this.#shelf.changeSummary(id, { name }, () => recordOf(this.open(id), name));
  }

  /** Moves a run and its checkpoints to the bin, and returns their ids. */
  delete(id: string): string[] {
    const ids = this.list()
      .filter((run) => run.id === id || run.checkpointOf === id)
      .map((run) => run.id);
    for (const each of ids) {
      this.#shelf.moveToBin(each);
      this.#open.delete(each);
    }
    return ids;
  }

  restore(ids: string[]): void {
    for (const id of ids) this.#shelf.restore(id);
  }

  /** Takes runs out of the bin for good. */
  erase(ids: string[]): void {
    for (const id of ids) this.#shelf.bin().erase(id);
  }

  sweep(needed: string[] = []): void {
    this.#shelf.sweep(needed);
  }

  #entryRecords(id: string): EntryRecords {
    const folder = this.#folder(id);
    return this.#open.peek(id)?.entries ?? new EntryRecords(folder);
  }

  #hold(id: string, run: Run, bytes: Uint8Array): void {
    const [kept, entries] = [keptFiles(this.#folder(id), bytes), new EntryRecords(this.#folder(id))];
    run.entries = entries.list();
    this.#open.set(id, { run, kept, entries });
    const noting = <Found>(found: Found | undefined) => {
      if (!found) this.onUnkept?.(id);
      return found;
    };
    offerShares(run.model, () => noting(kept.shares.read()));
    if (run.tuples) offerVectors(run.tuples, () => noting(kept.vectors.read())?.vectors);
  }

  #shelfWith(id: string): Shelf {
    if (this.#shelf.has(id)) return this.#shelf;
    if (this.#seesBin && this.#shelf.isInBin(id)) return this.#shelf.bin();
    throw new UserError('This run is no longer in the library.');
  }

  #folder(id: string): string {
    return this.#shelfWith(id).folder(id);
  }

  #record(id: string, shelf = this.#shelf): RunRecord {
    const record = parseRecord(shelf.summary(id));
    return { ...record, colour: storedColour(shelf, id) ?? record.colour };
  }
}

function noteRecords(folder: string): RecordFolder<NoteText> {
  return new RecordFolder(join(folder, 'notes'), noteTextSchema, ({ cluster, verb, field }) =>
    JSON.stringify([cluster, verb, field]),
  );
}
