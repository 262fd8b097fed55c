import { nounsByRow } from '../../analysis/attested-nouns.ts';
import { findClusters } from '../../analysis/clusters/map/find.ts';
import { clusterMap } from '../../analysis/clusters/map/map.ts';
import { summariseClusters } from '../../analysis/clusters/summaries.ts';
import { rankVerbs } from '../../analysis/clusters/verbs.ts';
import { observedHeads, rankFrames } from '../../analysis/frames.ts';
import { highest } from '../../analysis/highest.ts';
import { expectedIn, slotAt } from '../../analysis/mixture.ts';
import { preferenceTree } from '../../analysis/preference-tree.ts';
import type { Scoring } from '../../analysis/ranking.ts';
import { holdsTuples } from '../../analysis/scope.ts';
import { labelSlots, tellingness } from '../../analysis/slot-labels.ts';
import { rankWords, slotWords } from '../../analysis/slot-words.ts';
import type { Opening } from '../../analysis/tree.ts';
import { headCounts, prepareUses } from '../../analysis/uses.ts';
import { inCluster } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import type { clusterMethods, SlotDetail } from '../api/clusters.ts';
import type { Handlers } from '../api/method.ts';
import { type OpenRun, openScope } from '../scope/handlers.ts';
import type { Overview } from './overview.ts';

/** Smoothing gives every frame a little in every cluster. */
const LEAST_FRAME_PROBABILITY = 0.0005;

interface Place {
  cluster: number;
  frame?: number | null;
  slot?: number | null;
}

export function clusterHandlers(
  openRun: OpenRun,
  keptOverview?: (run: string) => Overview | undefined,
): Handlers<typeof clusterMethods> {
  const open = (input: Place & { run: string }) =>
    openScope(openRun, { ...input, clusters: [input.cluster] });

  return {
    listClusters: ({ run }) => keptOverview?.(run)?.clusters ?? summariseClusters(openRun(run)),

    getMap: ({ run }) => keptOverview?.(run)?.map ?? clusterMap(openRun(run)),

    findClusters: ({ run, text }) => findClusters(openRun(run).model, text),

    listVerbs(input) {
      const { model } = open(input);
      const { cluster, lambda, offset, limit } = input;
      const total = inCluster(model, 'verbs', cluster).filter((p) => p > 0).length;
      return { total, items: rankVerbs(model, cluster, lambda, offset + limit).slice(offset) };
    },

    listFrames(input) {
      const frames = rankFrames(open(input).model, input.cluster).filter(
        ({ probability }, rank) => rank === 0 || probability >= LEAST_FRAME_PROBABILITY,
      );
      return { total: frames.length, items: frames.slice(input.offset, input.offset + input.limit) };
    },

    getSlot: (input) => slotDetail(open(input).model, input),

    listSlotWords(input) {
      const words = slotWords(open(input).model, input);
      const total = words.p.reduce((count, p) => count + (p > 0 ? 1 : 0), 0);
      return { total, items: rankWords(words, input, input.offset + input.limit).slice(input.offset) };
    },

    async listAttestedNouns(input) {
      const run = open(input);
      if (!holdsTuples(run)) return null;
      const { rows, cluster, frame, slot } = slotDetail(run.model, input);
      const scope = { clusters: [cluster], frame, slot };
      await prepareUses(run, scope);
      return nounsByRow(expectedIn(run, scope), headCounts(run, scope), rows);
    },
  };
}

function slotDetail(model: Model, input: Place & Scoring & { openings: Opening[] }): SlotDetail {
  const { cluster } = input;
  const frame = input.frame ?? rankFrames(model, cluster, 1)[0].frame;
  const slots = labelSlots(model, cluster, frame);
  const strengths = slots.map((label) => tellingness(label));
  const address = { cluster, frame, slot: input.slot ?? highest(strengths, 1)[0] };
  const slot = model.frames[frame].slots[address.slot];
  const observed = observedHeads(model, address);
  return {
    ...address,
    frameName: model.frames[frame].name,
    slots,
    kind: slot.kind,
    observed,
    rows:
      slot.kind === 'nominal' ? preferenceTree(slotAt(model, address), input, input.openings, observed) : [],
  };
}
