import { attestedNouns } from '../../analysis/attested-nouns.ts';
import { findEvidence, holdsTuples, type Narrowing, prepareEvidence } from '../../analysis/evidence.ts';
import { observedHeads, rankFrames } from '../../analysis/frames.ts';
import { highest } from '../../analysis/highest.ts';
import { isConcept, itemCount, nameOf } from '../../analysis/items.ts';
import { overview } from '../../analysis/overview.ts';
import { type Opening, preferenceTree } from '../../analysis/preference-tree.ts';
import { slotPreference } from '../../analysis/preference.ts';
import type { Scoring } from '../../analysis/ranking.ts';
import { labelSlots, tellingness } from '../../analysis/slot-labels.ts';
import { rankWords, slotWords } from '../../analysis/slot-words.ts';
import { summariseClusters } from '../../analysis/summaries.ts';
import { rankVerbs } from '../../analysis/verbs.ts';
import { UserError } from '../../base/user-error.ts';
import { inCluster } from '../../model/joint.ts';
import type { Model } from '../../model/model.ts';
import type { Run } from '../../run/run.ts';
import type { clusterMethods, EvidencePage, SlotDetail } from '../api/clusters.ts';
import type { Handlers } from '../api/method.ts';

/** Smoothing gives every frame a little in every cluster. */
const LEAST_FRAME_PROBABILITY = 0.0005;

interface Place {
  cluster: number;
  frame?: number | null;
  slot?: number | null;
}

export function clusterHandlers(openRun: (id: string) => Run): Handlers<typeof clusterMethods> {
  function open(input: Place & { run: string }): Run {
    const run = openRun(input.run);
    checkPlace(run.model, input);
    return run;
  }

  return {
    listClusters: ({ run }) => summariseClusters(openRun(run).model),

    getOverview: ({ run, verbsEach }) => overview(openRun(run).model, verbsEach),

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
      const { rows, ...address } = slotDetail(run.model, input);
      await prepareEvidence(run, address.cluster, address.frame);
      return attestedNouns(run, address, rows);
    },

    async listEvidence(input) {
      const run = open(input);
      if (!holdsTuples(run)) return null;
      const filler = fillerOf(run.model, input);
      await prepareEvidence(run, input.cluster, input.frame);
      const frameName = input.frame === null ? null : run.model.frames[input.frame].name;
      return { ...findEvidence(run, input.cluster, input, input.offset, input.limit), frameName, filler };
    },
  };
}

function checkPlace({ clusterCount, frames }: Model, { cluster, frame = null, slot = null }: Place): void {
  if (cluster >= clusterCount) throw new UserError(`This run has no cluster ${cluster}.`);
  if (frame !== null && frame >= frames.length) throw new UserError(`This run has no frame ${frame}.`);
  if (slot === null) return;
  if (frame === null) throw new UserError('A slot needs its frame.');
  if (slot >= frames[frame].slots.length)
    throw new UserError(`The frame ${frames[frame].name} has no slot ${slot}.`);
}

function slotDetail(model: Model, input: Place & Scoring & { openings: Opening[] }): SlotDetail {
  const { cluster } = input;
  const frame = input.frame ?? rankFrames(model, cluster, 1)[0].frame;
  const slots = labelSlots(model, cluster, frame);
  const strengths = slots.map((label) => tellingness(label));
  const address = { cluster, frame, slot: input.slot ?? highest(strengths, 1)[0] };
  const slot = model.frames[frame].slots[address.slot];
  const preference = slot.kind === 'nominal' && model.prior && slotPreference(model.prior, slot, cluster);
  return {
    ...address,
    frameName: model.frames[frame].name,
    slots,
    kind: slot.kind,
    observed: observedHeads(model, address),
    rows: preference ? preferenceTree(preference, input, input.openings) : [],
  };
}

function fillerOf(
  { frames, prior }: Model,
  { frame, slot: position, concept }: Narrowing,
): EvidencePage['filler'] {
  if (frame === null || position === null || concept === null) return null;
  const slot = frames[frame].slots[position];
  if (slot.kind === 'simple' && concept < slot.words.length) {
    return { slot: slot.name, kind: 'word', name: slot.words[concept] };
  }
  if (slot.kind === 'nominal' && prior && concept < itemCount(prior.hierarchy)) {
    const kind = isConcept(prior.hierarchy, concept) ? 'concept' : 'word';
    return { slot: slot.name, kind, name: nameOf(prior.hierarchy, concept) };
  }
  throw new UserError(`The slot ${slot.name} has no concept ${concept}.`);
}
