import type { EntryChange, EntryEdit } from '../../core/engine/api/notes.ts';
import { engine } from '../queries/engine.ts';
import { toastError } from '../ui/toast.ts';
import { historyOf, recordEdit } from './edits.ts';

export const reversed = ({ from, to }: EntryChange): EntryChange => ({ from: to, to: from });

/** Saves an edit, and puts it into the entry's history. Null where it failed, which the user is told. */
export async function editEntry(run: string, verb: string, edit: EntryEdit): Promise<EntryChange | null> {
  try {
    const change = await engine.editEntry({ run, verb, edit });
    recordEdit({
      history: historyOf(run, { verb }),
      identity: change,
      undo: () => engine.replayChanges({ run, changes: [reversed(change)] }),
      redo: () => engine.replayChanges({ run, changes: [change] }),
    });
    return change;
  } catch (error) {
    toastError(error);
    return null;
  }
}
