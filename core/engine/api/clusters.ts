import { z } from 'zod';
import type { AttestedNoun } from '../../analysis/attested-nouns.ts';
import type { FoundCluster } from '../../analysis/clusters/map/find.ts';
import type { ClusterMap } from '../../analysis/clusters/map/map.ts';
import type { ClusterSummary } from '../../analysis/clusters/summaries.ts';
import type { RankedVerb } from '../../analysis/clusters/verbs.ts';
import type { RankedFrame, SlotAddress } from '../../analysis/frames.ts';
import { DEFAULT_LAMBDA } from '../../analysis/ranking.ts';
import type { SlotLabel } from '../../analysis/slot-labels.ts';
import type { ScoredWord } from '../../analysis/slot-words.ts';
import type { TreeRow } from '../../analysis/tree-rows.ts';
import type { Slot } from '../../model/model.ts';
import { id } from './id.ts';
import { method, type Page } from './method.ts';
import { chosen, index, openings, paging, scoring, share } from './scope.ts';

export type { Box } from '../../analysis/clusters/map/islands.ts';
export type { MapDisc, MapGroup } from '../../analysis/clusters/map/map.ts';
export type { Filler } from '../../analysis/keys.ts';
export type { PatternPart } from '../../analysis/pattern.ts';
export { DEFAULT_LAMBDA, DEFAULT_MIN_SUPPORT, THIN_COUNT } from '../../analysis/ranking.ts';
export type { ItemRow } from '../../analysis/tree-rows.ts';
export type { Opening } from '../../analysis/tree.ts';
export { type Score, SCORES } from '../../model/scores.ts';
export type {
  AttestedNoun,
  ClusterMap,
  ClusterSummary,
  FoundCluster,
  RankedFrame,
  RankedVerb,
  ScoredWord,
  TreeRow,
};

/** One slot of a cluster, with the other slots of its frame. */
export interface SlotDetail extends SlotAddress {
  frameName: string;
  slots: SlotLabel[];
  kind: Slot['kind'];
  /** The expected count of its observed heads, or null where the model's file does not say. */
  observed: number | null;
  /** Empty unless the slot is nominal. */
  rows: TreeRow[];
}

const ofCluster = z.object({ run: id, cluster: index });

/** Without a frame it is the cluster's likeliest, and without a slot the frame's most selective. */
const ofTree = ofCluster.extend({
  frame: chosen,
  slot: chosen,
  ...scoring,
  openings,
});

export const clusterMethods = {
  /** Largest first. */
  listClusters: method(z.object({ run: id })).returns<ClusterSummary[]>(),
  getMap: method(z.object({ run: id })).returns<ClusterMap>(),
  /** Those of a verb, and those that take a type, concept or noun. */
  findClusters: method(z.object({ run: id, text: z.string() })).returns<FoundCluster[]>(),
  /** By relevance: `lambda` 1 ranks by probability, 0 by lift. */
  listVerbs: method(ofCluster.extend({ lambda: share.default(DEFAULT_LAMBDA), ...paging })).returns<
    Page<RankedVerb>
  >(),
  /** Likeliest first, without those that round to .000. */
  listFrames: method(ofCluster.extend(paging)).returns<Page<RankedFrame>>(),
  getSlot: method(ofTree).returns<SlotDetail>(),
  /** The words of a simple slot. */
  listSlotWords: method(ofCluster.extend({ frame: index, slot: index, ...scoring, ...paging })).returns<
    Page<ScoredWord>
  >(),
  /** By row of `getSlot`'s tree; null where the run holds no tuples. It reads them all, so ask after the first draw. */
  listAttestedNouns: method(ofTree).returns<[row: string, nouns: AttestedNoun[]][] | null>(),
};
