import { create } from 'zustand';
import type { TextOwner } from '../../core/engine/api/notes.ts';
import { toastError } from '../ui/toast.ts';

const MOST_EDITS = 200;

/** Something that was done to a cluster's name and note, or to a verb's entry. Each of those has one history. */
export interface Edit {
  history: string;
  /** An edit that is finished again, by Enter and then by leaving its field, has the same and counts once. */
  identity: object;
  undo: () => Promise<unknown>;
  redo: () => Promise<unknown>;
}

/** The finished edits in this window, and those that were undone. The latest come last. */
const useEdits = create<Record<'done' | 'undone', Edit[]>>(() => ({ done: [], undone: [] }));

export function historyOf(run: string, owner: TextOwner | { verb: string }): string {
  return JSON.stringify([run, 'cluster' in owner ? (owner.verb ?? owner.cluster) : owner.verb]);
}

export function forgetEdit(identity: object): void {
  useEdits.setState(({ done }) => ({ done: done.filter((edit) => edit.identity !== identity) }));
}

export function recordEdit(edit: Edit): void {
  forgetEdit(edit.identity);
  useEdits.setState(({ done, undone }) => ({
    done: [...done, edit].slice(-MOST_EDITS),
    undone: undone.filter(({ history }) => history !== edit.history),
  }));
}

/** Steps through a history. A step is undefined where there is none. */
export function useUndo(history: string) {
  const edits = useEdits();
  function step(action: 'undo' | 'redo', from: 'done' | 'undone', to: 'done' | 'undone') {
    const edit = edits[from].findLast((each) => each.history === history);
    if (!edit) return undefined;
    const move = (out: typeof from, into: typeof to) =>
      useEdits.setState((now) => ({
        [out]: now[out].filter((other) => other !== edit),
        [into]: [...now[into], edit],
      }));
    return () => {
      move(from, to);
      edit[action]().catch((error: unknown) => {
        move(to, from);
        toastError(error);
      });
    };
  }
  return { undo: step('undo', 'done', 'undone'), redo: step('redo', 'undone', 'done') };
}
