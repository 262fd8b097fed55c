import { type ChangeEvent, type KeyboardEvent, useRef, useState } from 'react';
import { create } from 'zustand';
import { MOST_LETTERS, type NoteText } from '../../core/engine/api/notes.ts';
import { findUnsaved, saveText, useUnsavedTexts } from '../state/unsaved-texts.ts';
import { toastError } from '../ui/index.ts';
import { refreshMarks } from './marks.ts';

const MOST_EDITS = 200;

type Field = HTMLInputElement | HTMLTextAreaElement;
type Edit = { run: string; before: NoteText };

/** What each finished edit in this window replaced, the oldest first. */
const useEdits = create<{ edits: Edit[] }>(() => ({ edits: [] }));

/** Takes back the last edit of a cluster's or a reading's name or note. Undefined where there is none. */
export function useUndo(run: string, cluster: number, verb: string | null): (() => void) | undefined {
  const last = useEdits(({ edits }) =>
    edits.findLast(
      (edit) => edit.run === run && edit.before.cluster === cluster && edit.before.verb === verb,
    ),
  );
  const forget = () => useEdits.setState(({ edits }) => ({ edits: edits.filter((edit) => edit !== last) }));
  return last && (() => void saveText(run, last.before).then(forget));
}

/** The props of a field that saves every change. Escape takes back the edit that is under way. */
export function useSavedText(run: string, stored: NoteText) {
  const unsaved = useUnsavedTexts(({ texts }) => findUnsaved(texts, run, stored)?.text);
  const saved = { ...stored, text: unsaved ?? stored.text };
  const [edit, setEdit] = useState<{ before: NoteText; text: string } | null>(null);
  const lastWrite = useRef<Promise<void>>(undefined);

  function change(text: string): void {
    setEdit({ before: edit?.before ?? saved, text });
    lastWrite.current = saveText(run, { ...saved, text: text.trim() });
  }

  async function finish(): Promise<void> {
    if (!edit) return;
    const { before, text } = edit;
    useEdits.setState(({ edits }) => ({
      edits:
        text.trim() === before.text || edits.some((each) => each.before === before)
          ? edits
          : [...edits, { run, before }].slice(-MOST_EDITS),
    }));
    await lastWrite.current;
    await refreshMarks(run);
    setEdit((latest) => (latest === edit ? null : latest));
  }

  return {
    value: edit?.text ?? saved.text,
    maxLength: MOST_LETTERS[saved.field],
    spellCheck: false,
    onChange: (event: ChangeEvent<Field>) => change(event.target.value),
    onBlur: () => void finish().catch(toastError),
    onKeyDown(event: KeyboardEvent<Field>) {
      if (event.nativeEvent.isComposing) return;
      if (event.key === 'Escape' && edit) change(edit.before.text);
      if (event.key === 'Enter' && saved.field === 'name') finish().catch(toastError);
    },
  };
}
