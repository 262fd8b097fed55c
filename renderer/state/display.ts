import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { DEFAULT_LAMBDA, DEFAULT_MIN_SUPPORT, type Score } from '../../core/engine/api/clusters.ts';
import type { Basis, RankBy } from '../../core/engine/api/words.ts';
import type { Theme } from '../ui/index.ts';

export type RunOrder = 'newest' | 'name' | 'data' | 'clusters';

/** How the user likes things shown. It is remembered, and is no part of history. */
interface Display {
  theme: Theme;
  runsShown: boolean;
  runOrder: RunOrder;
  drawerShown: boolean;
  score: Score;
  minSupport: number;
  lambda: number;
  basis: Basis;
  rankBy: RankBy;
}

const DEFAULTS: Display = {
  theme: 'system',
  runsShown: true,
  runOrder: 'newest',
  drawerShown: false,
  score: 'skew',
  minSupport: DEFAULT_MIN_SUPPORT,
  lambda: DEFAULT_LAMBDA,
  basis: 'attested',
  rankBy: 'probability',
};

export const useDisplay = create<Display>()(persist(() => DEFAULTS, { name: 'display', version: 1 }));

export function setDisplay(change: Partial<Display>): void {
  useDisplay.setState(change);
}
