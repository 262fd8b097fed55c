import { useMemo } from 'react';
import type { SlotDetail } from '../../../core/engine/api/clusters.ts';
import { AFTER_FIRST_DRAW, useEngine } from '../../queries/use-engine.ts';
import type { SlotRequest } from './use-slot.ts';

/** They come after the tree. Until then a row has none, never those of another tree. */
export function useAttestedNouns({ run, openings }: SlotRequest, { cluster, frame, slot, kind }: SlotDetail) {
  const input = kind === 'nominal' ? { run, cluster, frame, slot, openings } : null;
  const { data, asked, error } = useEngine('listAttestedNouns', input, AFTER_FIRST_DRAW);
  const ofTree = asked?.cluster === cluster && asked.frame === frame && asked.slot === slot ? data : null;
  return { error, nouns: useMemo(() => new Map(ofTree), [ofTree]) };
}
