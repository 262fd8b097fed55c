import { type Corrections, findNote, type Note } from '../../core/engine/api/notes.ts';
import { EXACT, useEngine } from './use-engine.ts';

const NO_NOTES: Note[] = [];
const NO_CORRECTIONS: Corrections = { pending: [], applied: [] };

export function useCorrections(run: string): Corrections {
  return useEngine('listCorrections', { run }, EXACT).data ?? NO_CORRECTIONS;
}

/** A run's names and notes. `of(3)` is a cluster's; a missing text is ''. */
export function useNotes(run: string): { all: Note[]; of: (cluster: number) => Note } {
  const all = useEngine('listNotes', { run }, EXACT).data ?? NO_NOTES;
  return { all, of: (cluster) => findNote(all, cluster) };
}
