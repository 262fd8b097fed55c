import { differenceOf, type Side } from '../../analysis/compare/difference.ts';
import { levelOf } from '../../analysis/compare/keys.ts';
import { describeKind } from '../../analysis/compare/slot-choice.ts';
import { slotKindsOf } from '../../analysis/compare/slot-kinds.ts';
import { SlotMix } from '../../analysis/compare/slot-mix.ts';
import { slotTuples } from '../../analysis/compare/slot-tuples.ts';
import { holdsTuples, prepareEvidence, type Trained } from '../../analysis/evidence.ts';
import { UserError } from '../../base/user-error.ts';
import type { Model } from '../../model/model.ts';
import type { Run } from '../../run/run.ts';
import type { ClusterPlace, compareMethods, SlotOwner, SlotSide } from '../api/compare.ts';
import type { Handlers } from '../api/method.ts';
import type { EngineParts } from '../parts.ts';
import { documentsOf, shareData } from './compare-runs.ts';
import { Comparisons } from './comparisons.ts';

export function compareHandlers(parts: EngineParts): Handlers<typeof compareMethods> {
  const { library } = parts;
  const comparisons = new Comparisons(parts);

  async function sideOf(run: Run, choice: SlotSide, otherSeeds: SlotMix[] | null): Promise<Side> {
    const mix = mixOf(run.model, choice);
    if (!otherSeeds) return { choice, mix, seeds: [], trained: null, countByDocument: null };
    const countByDocument = documentsOf(run, parts.evidence.open(choice.run));
    return {
      choice,
      mix,
      seeds: [mix, ...otherSeeds],
      trained: await prepared(run, choice),
      countByDocument,
    };
  }

  return {
    alignRuns: ({ run, others }) => comparisons.align(run, others),

    getAgreement: (runs) => comparisons.ask('agreement', runs),

    async followPlace({ a, b, ...place }) {
      const [{ pairs, splits, merges }] = await comparisons.align(a, [b]);
      const pair = [...pairs, ...[...splits, ...merges].flatMap((division) => division.parts)].find(
        (each) => each.a === place.cluster,
      );
      return pair
        ? { ...samePlace(library.open(a).model, library.open(b).model, place), cluster: pair.b }
        : null;
    },

    listSlotKinds(owner) {
      const { model } = library.open(owner.run);
      return slotKindsOf(model, owner.cluster, verbOf(model, owner));
    },

    async getDifference({ a, b, withNoise, ...options }) {
      const [seedsA, seedsB] = withNoise
        ? await Promise.all([comparisons.otherSeeds(a, b), comparisons.otherSeeds(b, a)])
        : [null, null];
      const [runA, runB] = [library.open(a.run), library.open(b.run)];
      const sameTuples =
        shareData(runA, runB) && a.verb === b.verb && a.frames === b.frames && a.slot === b.slot;
      return differenceOf(await sideOf(runA, a, seedsA), await sideOf(runB, b, seedsB), {
        ...options,
        independent: !sameTuples,
      });
    },

    async listSlotTuples(input) {
      const run = library.open(input.run);
      const mix = mixOf(run.model, input);
      const trained = await prepared(run, input);
      return trained && slotTuples(trained, input, mix, input);
    },

    listChanges({ a, b }) {
      const evidence = [a, b].map((run) => parts.evidence.open(run)?.about);
      return comparisons.ask('changes', { a: comparisons.family(a), b: comparisons.family(b) }, evidence);
    },

    listAlternations: (input) => comparisons.ask('alternations', input),
  };
}

async function prepared(run: Run, { cluster }: SlotOwner): Promise<Trained | null> {
  if (!holdsTuples(run)) return null;
  if (cluster !== null) await prepareEvidence(run, cluster, null);
  return run;
}

function verbOf({ verbs, clusterCount }: Model, { cluster, verb }: SlotOwner): number | null {
  if (cluster !== null && cluster >= clusterCount) throw new UserError(`This run has no cluster ${cluster}.`);
  if (verb !== null && !verbs.includes(verb)) throw new UserError(`This run has no verb “${verb}”.`);
  return verb === null ? null : verbs.indexOf(verb);
}

function mixOf(model: Model, side: SlotSide): SlotMix {
  verbOf(model, side);
  const mix = SlotMix.of(model, side);
  if (!mix) throw new UserError(`This run has no slot “${describeKind(side)}”.`);
  return mix;
}

/** Frames go by name, and a concept carries over only within one hierarchy. */
function samePlace(from: Model, to: Model, { frame, slot, concept }: ClusterPlace) {
  const found = to.frames.findIndex(({ name }) => frame !== null && name === from.frames.at(frame)?.name);
  if (frame === null || found < 0) return { frame: null, slot: null, concept: null };
  const isNominal = [from.frames[frame], to.frames[found]].every(
    ({ slots }) => slot !== null && slots.at(slot)?.kind === 'nominal',
  );
  return { frame: found, slot, concept: isNominal && levelOf(from, to) === 'concepts' ? concept : null };
}
