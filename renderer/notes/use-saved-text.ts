import { type ChangeEvent, type KeyboardEvent, useRef, useState } from 'react';
import { MOST_LETTERS, type NoteText } from '../../core/engine/api/notes.ts';
import { refresh } from '../queries/cache.ts';
import { toastError } from '../ui/index.ts';
import { recordEdit } from './edits.ts';
import { findUnsaved, saveText, useUnsavedTexts } from './unsaved-texts.ts';

type Field = HTMLInputElement | HTMLTextAreaElement;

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
    recordEdit({ run, before: edit.before, after: edit.text.trim() });
    await lastWrite.current;
    await refresh('notes');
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
