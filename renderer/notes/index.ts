export { CarryNames } from './CarryNames.tsx';
export { NameEditor } from './NameEditor.tsx';
