import { levelOf } from '../../analysis/compare/keys.ts';
import { slotKindsOf } from '../../analysis/compare/slot-kinds.ts';
import type { Scope } from '../../analysis/scope.ts';
import type { Model } from '../../model/model.ts';
import type { ClusterPlace, compareMethods } from '../api/compare.ts';
import type { Handlers } from '../api/method.ts';
import type { EngineParts } from '../parts.ts';
import { openScope } from '../scope/handlers.ts';
import { Comparisons } from './comparisons.ts';
import { slotDifference } from './slot-difference.ts';

export function compareHandlers(parts: EngineParts): Handlers<typeof compareMethods> {
  const { library } = parts;
  const comparisons = new Comparisons(parts);

  const open = (scope: Scope & { run: string }) => openScope((id) => library.open(id), scope);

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

    getDifference({ a, b, ...options }) {
      [a, b].forEach(open);
      return slotDifference(comparisons, [a, b], options);
    },

    listChanges: async ({ a, b }) => (await comparisons.changes(a, b)).changes,

    listAlternations: (input) => comparisons.ask('alternations', input, parts.evidence.of(input.run)?.about),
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
