// Names and notes stand on readings. Those of 0.2.0 stand on a verb in a cluster, and so do a cluster table's.
import { editsOf, type EntryEdits, noEdits, OTHER } from '../../run/entry-edits.ts';
import type { Note } from '../../run/notes.ts';
import type { Run } from '../../run/run.ts';
import { highest } from '../highest.ts';
import { holdsTuples, type Trained } from '../scope.ts';
import { assignmentOf } from './assign.ts';
import { clustersOfReading, tokensByCluster } from './clusters.ts';
import { EntryEditor, withTexts } from './edit.ts';

/** The reading that holds most of a verb's tokens in a cluster. It is "other" only where there is none. */
export function readingInCluster(run: Trained, verb: string, cluster: number): string {
  const rules = assignmentOf(run, verb).rules.filter(({ id }) => id !== OTHER);
  const [best] = highest(
    rules.map((rule) => tokensByCluster(run, verb, rule).get(cluster) ?? 0),
    1,
  );
  return rules.at(best)?.id ?? OTHER;
}

/** A verb's edits, with each note on the verb in a cluster added to that reading. */
export function editsWithNotes(run: Trained, verb: string, notes: readonly Note[]): EntryEdits | undefined {
  const edits = editsOf(run, verb);
  const own = notes.filter((note) => note.verb === verb);
  if (own.length === 0) return edits;
  const editor = new EntryEditor(run, edits ?? noEdits(verb));
  for (const note of own)
    editor.change(readingInCluster(run, verb, note.cluster), (reading) => withTexts(reading, note));
  return editor.edits;
}

/** All of a run's names and notes, with those of each reading under its largest cluster. */
export function notesByCluster(run: Run): Note[] {
  if (!holdsTuples(run)) return run.notes ?? [];
  const ofReadings = (run.entries ?? [])
    .filter(({ verb }) => run.model.verbs.includes(verb))
    .flatMap(({ verb, readings }) =>
      readings
        .filter(({ name, note }) => name || note)
        .map(({ id, name, note }) => ({
          cluster: clustersOfReading(run, verb, id).at(0)?.cluster ?? 0,
          verb,
          name,
          note,
        })),
    );
  return [...(run.notes ?? []), ...ofReadings];
}
