import { create } from 'zustand';
import type { UnsavedRun } from '../../core/engine/api/troubles.ts';
import { engine } from './engine.ts';
import { useUnsavedTexts } from './unsaved-texts.ts';

const RECHECK_MILLISECONDS = 5000;

interface Troubles {
  /** Why nothing can be saved in the library. */
  library: string | null;
  unsavedRuns: UnsavedRun[];
  /** Why the engine was last lost. It stays after the engine is back. */
  lastLoss: string | null;
}

export const useTroubles = create<Troubles>(() => ({ library: null, unsavedRuns: [], lastLoss: null }));

export async function refreshTroubles(): Promise<void> {
  const [library, unsavedRuns] = await Promise.all([engine.checkLibrary({}), engine.listUnsavedRuns({})]);
  useTroubles.setState({ library, unsavedRuns });
}

/** So that the notice goes away once the user has mended the cause. */
export function recheckLibrary(): () => void {
  const timer = setInterval(() => void refreshTroubles().catch(() => {}), RECHECK_MILLISECONDS);
  return () => clearInterval(timer);
}

/** Whether quitting now would lose something that a disk has refused. */
export function useHasUnsaved(): boolean {
  const hasRuns = useTroubles(({ unsavedRuns }) => unsavedRuns.length > 0);
  return useUnsavedTexts(({ texts }) => texts.some(({ failure }) => failure !== null)) || hasRuns;
}
