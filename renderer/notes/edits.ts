import { create } from 'zustand';
import type { NoteText } from '../../core/engine/api/notes.ts';
import { saveText } from './unsaved-texts.ts';

const MOST_EDITS = 200;

interface Edit {
  run: string;
  before: NoteText;
  after: string;
}

/** The finished edits of names and notes in this window, and those that were undone. The latest come last. */
const useEdits = create<Record<'done' | 'undone', Edit[]>>(() => ({ done: [], undone: [] }));

function isOf(run: string, { cluster, verb }: Pick<NoteText, 'cluster' | 'verb'>) {
  return (edit: Edit) => edit.run === run && edit.before.cluster === cluster && edit.before.verb === verb;
}

/** An edit that is finished again, by Enter and then by leaving its field, counts once. */
export function recordEdit(edit: Edit): void {
  const { run, before, after } = edit;
  useEdits.setState(({ done, undone }) => {
    const others = done.filter((other) => other.before !== before);
    if (after === before.text) return { done: others };
    return {
      done: [...others, edit].slice(-MOST_EDITS),
      undone: undone.filter((other) => !isOf(run, before)(other)),
    };
  });
}

/** Steps through the edits of a cluster's or a reading's name and note. A step is undefined where there is none. */
export function useUndo(run: string, cluster: number, verb: string | null) {
  const edits = useEdits();
  function step(from: 'done' | 'undone', to: 'done' | 'undone') {
    const edit = edits[from].findLast(isOf(run, { cluster, verb }));
    if (!edit) return undefined;
    return () => {
      useEdits.setState({
        [from]: edits[from].filter((other) => other !== edit),
        [to]: [...edits[to], edit],
      });
      void saveText(run, from === 'done' ? edit.before : { ...edit.before, text: edit.after });
    };
  }
  return { undo: step('done', 'undone'), redo: step('undone', 'done') };
}
