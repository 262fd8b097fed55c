import { editsWithNotes } from '../../analysis/readings/cluster-notes.ts';
import { holdsTuples, type Trained, verbNumber } from '../../analysis/scope.ts';
import { UserError } from '../../base/user-error.ts';
import { verbNumbers } from '../../model/joint.ts';
import { type EntryChange, type EntryEdits, isUnedited, noEdits } from '../../run/entry-edits.ts';
import { textsOf } from '../../run/notes.ts';
import type { Run } from '../../run/run.ts';
import type { Library } from '../library/library.ts';

/** Changes a verb's edits and saves them. Names that stood on the verb in a cluster move into them. */
export function changeEntry(
  library: Library,
  id: string,
  verb: string,
  change: (edits: EntryEdits, run: Trained) => EntryEdits,
): EntryChange {
  const run = library.open(id);
  verbNumber(run.model, verb);
  if (!holdsTuples(run))
    throw new UserError('This model holds no tuples, so its readings cannot be changed.');
  const notes = library.notes(id).filter((note) => note.verb === verb);
  const from = editsWithNotes(run, verb, notes) ?? noEdits(verb);
  const to = change(from, run);
  library.writeEntry(id, to);
  // In this order, a crash between the two loses nothing.
  library.writeNotes(
    id,
    textsOf(notes).map((text) => ({ ...text, text: '' })),
  );
  return { from, to };
}

/** Single lines mean nothing in another corpus, and stay behind. A verb that `to` has edited or named keeps its own. */
export function carriedEntries(entries: EntryEdits[], to: Run, isSameCorpus: boolean): EntryChange[] {
  if (!holdsTuples(to)) return [];
  const own = new Set([...(to.entries ?? []), ...(to.notes ?? [])].map(({ verb }) => verb));
  return entries
    .filter(({ verb }) => verbNumbers(to.model).has(verb) && !own.has(verb))
    .map((edits) => (isSameCorpus ? edits : { ...edits, moved: [], examples: [] }))
    .filter((edits) => !isUnedited(edits))
    .map((edits) => ({ from: noEdits(edits.verb), to: edits }));
}
