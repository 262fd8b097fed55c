import { ComparedSlot } from '../../analysis/compare/compared-slot.ts';
import { differenceOf, type Side } from '../../analysis/compare/difference.ts';
import { levelOf } from '../../analysis/compare/keys.ts';
import { describeKind, slotKindsOf } from '../../analysis/compare/slot-kinds.ts';
import { holdsTuples, type Scope } from '../../analysis/scope.ts';
import { prepareUses } from '../../analysis/uses.ts';
import { UserError } from '../../base/user-error.ts';
import type { Model } from '../../model/model.ts';
import type { Run } from '../../run/run.ts';
import type { ClusterPlace, compareMethods, SlotSide } from '../api/compare.ts';
import type { Handlers } from '../api/method.ts';
import type { EngineParts } from '../parts.ts';
import { openScope } from '../scope/handlers.ts';
import { documentsOf, shareData } from './compare-runs.ts';
import { Comparisons } from './comparisons.ts';

export function compareHandlers(parts: EngineParts): Handlers<typeof compareMethods> {
  const { library } = parts;
  const comparisons = new Comparisons(parts);

  const open = (scope: Scope & { run: string }) => openScope((id) => library.open(id), scope);

  async function sideOf(run: Run, scope: SlotSide, otherSeeds: ComparedSlot[] | null): Promise<Side> {
    const mix = ComparedSlot.of(run.model, scope);
    if (!mix) throw new UserError(`This run has no slot “${describeKind(scope)}”.`);
    if (!otherSeeds) return { scope, mix, seeds: [], trained: null, countByDocument: null };
    const trained = holdsTuples(run) ? run : null;
    if (trained) await prepareUses(trained, scope);
    const countByDocument = documentsOf(run, parts.evidence.of(scope.run));
    return { scope, mix, seeds: [mix, ...otherSeeds], trained, countByDocument };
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

    listSlotKinds: (owner) => slotKindsOf(open(owner).model, owner),

    async getDifference({ a, b, withNoise, ...options }) {
      const [seedsA, seedsB] = withNoise
        ? await Promise.all([comparisons.otherSeeds(a, b), comparisons.otherSeeds(b, a)])
        : [null, null];
      const [runA, runB] = [open(a), open(b)];
      const sameTuples =
        shareData(runA, runB) && a.verb === b.verb && a.frame === b.frame && a.slot === b.slot;
      return differenceOf(await sideOf(runA, a, seedsA), await sideOf(runB, b, seedsB), {
        ...options,
        independent: !sameTuples,
      });
    },

    listChanges({ a, b }) {
      const evidence = [a, b].map((run) => parts.evidence.of(run)?.about);
      return comparisons.ask('changes', { a: comparisons.family(a), b: comparisons.family(b) }, evidence);
    },

    listAlternations: (input) => comparisons.ask('alternations', input),
  };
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
