import { itemCount } from '../../analysis/items.ts';
import { namedKey } from '../../analysis/keys.ts';
import { expectedIn, slotNameOf } from '../../analysis/mixture.ts';
import { pageOfTuples } from '../../analysis/scope-tuples.ts';
import { checkScope, type HeadScope, holdsTuples, type Scope } from '../../analysis/scope.ts';
import { prepareUses } from '../../analysis/uses.ts';
import { UserError } from '../../base/user-error.ts';
import type { Run } from '../../run/run.ts';
import type { Handlers } from '../api/method.ts';
import type { scopeMethods, TuplePage } from '../api/scope.ts';

export type OpenRun = (id: string) => Run;

/** The run, which has all that the scope names. */
export function openScope(openRun: OpenRun, scope: Scope & { run: string }): Run {
  const run = openRun(scope.run);
  checkScope(run.model, scope);
  return run;
}

export function scopeHandlers(openRun: OpenRun): Handlers<typeof scopeMethods> {
  return {
    async listTuples({ offset, limit, ...scope }) {
      const run = openScope(openRun, scope);
      if (!holdsTuples(run)) return null;
      const frameName = typeof scope.frame === 'number' ? run.model.frames[scope.frame].name : null;
      const filler = fillerOf(run, scope);
      await prepareUses(run, scope);
      return { ...pageOfTuples(run, scope, offset, limit), frameName, filler };
    },
  };
}

function fillerOf(run: Run, { item = null, ...scope }: HeadScope): TuplePage['filler'] {
  if (item === null || typeof scope.slot !== 'number') return null;
  const [takes, slot] = [expectedIn(run, scope), slotNameOf(run.model, scope)];
  if (item >= ('words' in takes ? takes.words.length : itemCount(takes.hierarchy)))
    throw new UserError(`The slot ${slot} has no concept ${item}.`);
  return { slot, ...namedKey(takes, item) };
}
