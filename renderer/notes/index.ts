export { CarryNames } from './CarryNames.tsx';
export { editEntry } from './edit-entry.ts';
export { historyOf } from './edits.ts';
export { NameAndNote, NameEditor } from './NameEditor.tsx';
export { UndoButtons } from './UndoButtons.tsx';
export { useSavedText } from './use-saved-text.ts';
