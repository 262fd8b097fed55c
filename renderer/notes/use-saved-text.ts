import { type ChangeEvent, type KeyboardEvent, useRef, useState } from 'react';
import { MOST_LETTERS, type TypedText } from '../../core/engine/api/notes.ts';
import { refresh } from '../queries/cache.ts';
import { toastError } from '../ui/index.ts';
import { forgetEdit, historyOf, recordEdit } from './edits.ts';
import { findUnsaved, saveText, useUnsavedTexts } from './unsaved-texts.ts';

type Field = HTMLInputElement | HTMLTextAreaElement;

/** The props of a field that saves every change. Escape takes back the edit that is under way. */
export function useSavedText(run: string, stored: TypedText) {
  const unsaved = useUnsavedTexts(({ texts }) => findUnsaved(texts, run, stored)?.text);
  const saved = { ...stored, text: unsaved ?? stored.text };
  const [edit, setEdit] = useState<{ before: TypedText; text: string } | null>(null);
  const lastWrite = useRef<Promise<void>>(undefined);

  function change(text: string): void {
    setEdit({ before: edit?.before ?? saved, text });
    lastWrite.current = saveText(run, { ...saved, text: text.trim() });
  }

  async function finish(): Promise<void> {
    if (!edit) return;
    const [before, after] = [edit.before, { ...edit.before, text: edit.text.trim() }];
    if (after.text === before.text) forgetEdit(before);
    else {
      const [undo, redo] = [before, after].map((text) => () => saveText(run, text));
      recordEdit({ history: historyOf(run, before), identity: before, undo, redo });
    }
    await lastWrite.current;
    await refresh('notes', 'entries');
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
      if (event.key === 'Enter' && saved.field !== 'note') finish().catch(toastError);
    },
  };
}
