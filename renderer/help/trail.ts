import { create } from 'zustand';
import type { View } from '../../core/engine/api/views.ts';
import { useHistory } from '../state/selection.ts';

const PAGES: Record<View, string> = {
  clusters: 'clusters',
  words: 'words',
  compare: 'compare',
  evaluate: 'evaluation',
  train: 'corpora',
};

/** A place is a page of the manual, as `words`, or a section, as `words#search`. */
export interface Visit {
  place: string;
  /** How far down the reader was when they left. */
  scrollTop?: number;
}

interface Trail {
  /** Where the reader has been since the help was opened. It is shut while there is no visit. */
  visits: Visit[];
  /** How far down each page was last read, so that a tutorial can be followed step by step. */
  bookmarks: Map<string, number>;
}

export const useTrail = create<Trail>(() => ({ visits: [], bookmarks: new Map() }));

export const isHelpOpen = () => useTrail.getState().visits.length > 0;

export function openHelp(place = PAGES[useHistory.getState().present.view]): void {
  useTrail.setState(({ visits }) => ({
    visits: [...(visits.at(-1)?.place === place ? visits.slice(0, -1) : visits), { place }],
  }));
}

export function noteScrolling(page: string, scrollTop: number): void {
  const { visits, bookmarks } = useTrail.getState();
  // Nothing is drawn from these, so they change in place.
  Object.assign(visits.at(-1) ?? {}, { scrollTop });
  bookmarks.set(page, scrollTop);
}

export function goBackInHelp(): void {
  useTrail.setState(({ visits }) => ({ visits: visits.length > 1 ? visits.slice(0, -1) : visits }));
}

export function closeHelp(): void {
  useTrail.setState({ visits: [] });
}
