import { z } from 'zod';
import { id } from './id.ts';
import { method } from './method.ts';

/** A trained run that the library could not take, and that the engine holds in memory. */
export interface UnsavedRun {
  id: string;
  name: string;
  failure: string;
}

const run = z.object({ run: id });

/** Each change to the unsaved runs sends the event `unsaved-changed`. */
export const troubleMethods = {
  /** Why nothing can be saved in the library, or null if all is well. */
  checkLibrary: method(z.object({})).returns<string | null>(),
  listUnsavedRuns: method(z.object({})).returns<UnsavedRun[]>(),
  /** Tries the library again. */
  saveUnsavedRun: method(run).returns<void>(),
  /** Its model file, to be saved elsewhere. */
  readUnsavedRun: method(run).returns<Uint8Array>(),
  discardUnsavedRun: method(run).returns<void>(),
};
