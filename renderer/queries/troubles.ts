import type { UnsavedRun } from '../../core/engine/api/troubles.ts';
import { useEngine } from './use-engine.ts';

const NONE: UnsavedRun[] = [];

/** Why nothing can be saved in the library, or null. */
export function useLibraryTrouble(): string | null {
  return useEngine('checkLibrary', {}).data ?? null;
}

export function useUnsavedRuns(): UnsavedRun[] {
  return useEngine('listUnsavedRuns', {}).data ?? NONE;
}
