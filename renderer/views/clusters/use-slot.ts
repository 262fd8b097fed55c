import { useCallback } from 'react';
import type { Opening, Score } from '../../../core/engine/api/clusters.ts';
import { useEngine } from '../../queries/use-engine.ts';
import { useDisplay } from '../../state/display.ts';
import { useSelection } from '../../state/selection.ts';
import { useKept } from '../../state/use-kept.ts';

export interface SlotRequest {
  run: string;
  cluster: number;
  frame: number | null;
  slot: number | null;
  score: Score;
  minSupport: number;
  openings: Opening[];
}

const NONE_OPENED: Record<string, Opening[] | undefined> = {};

/** The selected slot, with the request that it answers. The rows that the user opens are kept for each tree. */
export function useSlot(run: string, cluster: number) {
  const { frame, slot } = useSelection();
  const { score, minSupport } = useDisplay();
  const [openings, setOpenings] = useKept('tree openings', NONE_OPENED);
  const current = openings[[cluster, frame, slot].join()] ?? [];
  const query = useEngine('getSlot', { run, cluster, frame, slot, score, minSupport, openings: current });

  const { data, asked } = query;
  const setOpening = useCallback(
    (opening: Opening) => {
      if (!data || !asked) return;
      const next = [...asked.openings.filter(([id]) => id !== opening[0]), opening];
      // One tree has two names: as it was asked for, maybe without frame and slot, and as the engine resolved it.
      const trees = [asked, data].map((tree) => [tree.cluster, tree.frame, tree.slot].join());
      setOpenings({ ...openings, ...Object.fromEntries(trees.map((tree) => [tree, next])) });
    },
    [data, asked, openings, setOpenings],
  );
  return { query, setOpening };
}
