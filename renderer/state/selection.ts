import { create } from 'zustand';
import type { View } from '../../core/engine/api/views.ts';
import type { WordRef } from '../../core/engine/api/words.ts';
import type { ComparePlace } from './compare-place.ts';

/** What the user is looking at. It drives every view, and is the unit of history. Null is "none chosen". */
export interface Selection {
  view: View;
  run: string | null;
  cluster: number | null;
  verb: string | null;
  /** Indices into the model's frames and the frame's slots. */
  frame: number | null;
  slot: number | null;
  /** A concept or word sense of the hierarchy, or a word of a simple slot, by the engine's number. */
  concept: number | null;
  /** Whether the Clusters view shows its map in place of its list. */
  overview: boolean;
  /** The page of the Words view. It goes by name, and so outlasts a change of run. */
  word: WordRef | null;
  inWord: WordFocus;
  compare: ComparePlace | null;
  /** Filters, orders and typed text, by the names that views give to `useKept`. */
  kept: Record<string, { subject: string; value: unknown }>;
}

/** What is chosen within a word's page. Frames and slots go by name. */
export interface WordFocus {
  /** A verb's reading, by its id. */
  reading?: string;
  /** The cluster that a verb was opened from, until its reading there is known. */
  cluster?: number;
  verb?: string;
  frame?: string;
  slot?: string;
  noun?: string;
  /** A row of the preference tree. */
  item?: { number: number; kind: 'concept' | 'word'; name: string };
}

const NOTHING: Selection = {
  view: 'clusters',
  run: null,
  cluster: null,
  verb: null,
  frame: null,
  slot: null,
  concept: null,
  overview: false,
  word: null,
  inWord: {},
  compare: null,
  kept: {},
};

/** What loses its meaning when a part changes. */
const DEPENDENTS: [keyof Selection, Partial<Selection>][] = [
  ['run', { cluster: null, verb: null, frame: null, slot: null, concept: null, inWord: {}, kept: {} }],
  ['word', { inWord: {} }],
  ['cluster', { verb: null, frame: null, slot: null, concept: null }],
  ['frame', { slot: null, concept: null }],
  ['slot', { concept: null }],
];

const HISTORY_LENGTH = 200;

export interface History {
  past: Selection[];
  present: Selection;
  future: Selection[];
}

export const useHistory = create<History>(() => ({ past: [], present: NOTHING, future: [] }));

export function useSelection(): Selection {
  return useHistory((history) => history.present);
}

/** Changes some parts and clears those that hung on them. With `replace`, Back skips the state left. */
export function select(change: Partial<Selection>, { replace = false } = {}): void {
  useHistory.setState((history) => {
    const { past, present, future } = history;
    const next = { ...present };
    for (const [part, cleared] of DEPENDENTS) {
      if (part in change && change[part] !== present[part]) Object.assign(next, cleared);
    }
    Object.assign(next, change);
    if (JSON.stringify(next) === JSON.stringify(present)) return history;
    if (replace) return { past, present: next, future };
    return { past: [...past, present].slice(-HISTORY_LENGTH), present: next, future: [] };
  });
}

export function openWord(word: WordRef, inWord: WordFocus = {}): void {
  select({ view: 'words', word, inWord });
}

export function goBack(): void {
  const { past, present, future } = useHistory.getState();
  const previous = past.at(-1);
  if (previous)
    useHistory.setState({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
}

export function goForward(): void {
  const { past, present, future } = useHistory.getState();
  const next = future.at(0);
  if (next) useHistory.setState({ past: [...past, present], present: next, future: future.slice(1) });
}
