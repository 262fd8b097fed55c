import { z } from 'zod';
import { id } from './id.ts';
import { method } from './method.ts';

export { CORPUS_EXTENSION } from '../../corpus/conllu/extension.ts';
export { isHidden } from '../../base/hidden-files.ts';
export { messageOf, type Remedy, remedyOf } from '../../base/user-error.ts';

/** A copy that the engine holds of a user's file. Windows speak of files only in this way, never by path. */
export const uploadSchema = z.object({ id, name: z.string().min(1).max(1000) });
export type Upload = z.infer<typeof uploadSchema>;

/** What a file or folder turned out to be. A model is now in the library, and data is all that is nothing else. */
export type Opened =
  | { kind: 'run'; run: string }
  /** A model whose words are not in UTF-8. It opens once its encoding is named. */
  | { kind: 'undecoded'; file: Upload }
  | { kind: 'corpus'; name: string; files: Upload[] }
  | { kind: 'texts'; name: string; files: Upload[] }
  | { kind: 'wordnet'; name: string; files: Upload[] }
  | { kind: 'evidence'; file: Upload }
  | { kind: 'data'; file: Upload; evidence?: Upload };

/** A file that came in a folder has its path there for a name. */
export const isFromFolder = ({ name }: { name: string }) => name.includes('/');

/** The two files that make a folder a Princeton wordnet, with their plain names. None in any other folder. */
export function wordnetIn<File extends { name: string }>(files: File[]): [name: string, file: File][] {
  const found = ['data.noun', 'index.noun'].flatMap((wanted): [string, File][] => {
    const file = files.find(({ name }) => name.endsWith(`/${wanted}`));
    return file ? [[wanted, file]] : [];
  });
  return found.length === 2 ? found : [];
}

/** What came of a file from the command line, the native menu or the desktop. */
export interface Arrival {
  id: string;
  outcome: Opened | { kind: 'failure'; message: string };
}

export const fileMethods = {
  startUpload: method(z.object({})).returns<string>(),
  appendToUpload: method(z.object({ upload: id, bytes: z.instanceof(Uint8Array) })).returns<void>(),
  openUpload: method(uploadSchema.extend({ encoding: z.string().optional() })).returns<Opened>(),
  /** For a window that connects after the file came. */
  lastArrival: method(z.object({})).returns<Arrival | null>(),
};
