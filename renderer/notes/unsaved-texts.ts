import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { TypedText } from '../../core/engine/api/notes.ts';
import { host } from '../host/index.ts';
import { engine } from '../queries/engine.ts';
import { messageOf } from '../ui/toast.ts';

const RETRY_MILLISECONDS = 3000;

export type UnsavedText = TypedText & {
  run: string;
  /** Null until a save has failed. */
  failure: string | null;
};

/** Names and notes from when they are typed until the engine has saved them. */
export const useUnsavedTexts = create<{ texts: UnsavedText[] }>()(
  persist(() => ({ texts: [] as UnsavedText[] }), {
    name: 'unsaved-texts',
    // The desktop app has one window. Of a browser's tabs, one could save an older text over another's.
    storage: createJSONStorage(() => (host.restartsEngine ? localStorage : sessionStorage)),
  }),
);

/** Tells where a text belongs. */
export function placeOf(run: string, text: TypedText): string {
  return JSON.stringify([run, text.verb, 'reading' in text ? text.reading : text.cluster, text.field]);
}

export function findUnsaved(texts: UnsavedText[], run: string, text: TypedText) {
  return texts.find((each) => placeOf(each.run, each) === placeOf(run, text));
}

/** A text that cannot be saved now is kept, and tried again until it is saved or replaced. Never rejects. */
export async function saveText(run: string, text: TypedText): Promise<void> {
  const current = () => findUnsaved(useUnsavedTexts.getState().texts, run, text);
  const unsaved = { ...text, run, failure: current()?.failure ?? null };
  replace(current(), [unsaved]);
  try {
    await engine.writeNotes({ run, texts: [text] });
    discardText(unsaved);
  } catch (error) {
    if (current() !== unsaved) return;
    const failed = { ...unsaved, failure: messageOf(error) };
    replace(unsaved, [failed]);
    setTimeout(() => current() === failed && void saveText(run, text), RETRY_MILLISECONDS);
  }
}

/** For those that an earlier window left. */
export function saveLeftTexts(): void {
  for (const text of useUnsavedTexts.getState().texts) void saveText(text.run, text);
}

export function discardText(text: UnsavedText): void {
  replace(text, []);
}

function replace(old: UnsavedText | undefined, added: UnsavedText[]): void {
  useUnsavedTexts.setState(({ texts }) => ({
    texts: old ? texts.flatMap((each) => (each === old ? added : each)) : [...texts, ...added],
  }));
}
