import { slotId } from '../../analysis/compare/changes.ts';
import { ComparedSlot } from '../../analysis/compare/compared-slot.ts';
import { type DifferenceOptions, differenceOf } from '../../analysis/compare/difference.ts';
import { judge } from '../../analysis/compare/judge.ts';
import type { ObservedSlot } from '../../analysis/compare/observed.ts';
import { isOneSlot, Pairing } from '../../analysis/compare/pairing.ts';
import { describeKind } from '../../analysis/compare/slot-kinds.ts';
import { isObserved } from '../../analysis/compare/verdicts.ts';
import { isKnownHead } from '../../analysis/keys.ts';
import { holdsTuples } from '../../analysis/scope.ts';
import { headCounts, prepareUses } from '../../analysis/uses.ts';
import { UserError } from '../../base/user-error.ts';
import { sum } from '../../corpus/totals.ts';
import type { Run } from '../../run/run.ts';
import type { Difference, SlotSide } from '../api/compare.ts';
import type { Comparisons } from './comparisons.ts';

/** Two slots as one tree. Seeds and tests take longer, so they are looked at only `withNoise`. */
export async function slotDifference(
  comparisons: Comparisons,
  scopes: SlotSide[],
  { withNoise, ...options }: DifferenceOptions & { withNoise: boolean },
): Promise<Difference> {
  const pairing = new Pairing(comparisons.open(scopes[0].run), comparisons.open(scopes[1].run), scopes);
  const { grounds } = pairing;
  const runs = pairing.sides.map(({ run }) => run);
  const observed = isObserved(grounds) || pairing.isTestable ? pairing.observe(scopes) : null;

  async function sideOf(at: number) {
    const [run, scope] = [runs[at], scopes[at]];
    if (isObserved(grounds)) {
      const { total, documents } = observed![at];
      return { mix: observed![at].compared(), seeds: [], support: { tokens: total, documents, seeds: null } };
    }
    const mix = ComparedSlot.of(run.model, scope);
    if (!mix) throw new UserError(`This run has no slot “${describeKind(scope)}”.`);
    const seeds = [mix, ...(withNoise ? await comparisons.otherSeeds(scope, scopes[1 - at]) : [])];
    const tokens = withNoise ? await knownHeads(run, scope, mix) : null;
    return { mix, seeds, support: { tokens, documents: null, seeds: seeds.length } };
  }
  const [a, b] = await Promise.all([0, 1].map(sideOf));
  const tested = withNoise && pairing.isTestable ? await test(comparisons, pairing, scopes, observed!) : null;
  return {
    ...differenceOf(a, b, options, tested?.findings),
    grounds: { ...grounds, searched: tested?.searched ?? null },
    support: { a: a.support, b: b.support },
  };
}

/** A slot that "What differs most" searches has that list's verdicts, corrected for all that it searched. */
async function test(
  comparisons: Comparisons,
  pairing: Pairing,
  scopes: SlotSide[],
  observed: ObservedSlot[],
) {
  const [a, b] = scopes;
  if (isOneSlot(scopes) && a.frame === null) {
    const { changes, findings } = await comparisons.changes(a.run, b.run);
    return { findings: findings.get(slotId(a)), searched: changes.grounds.searched };
  }
  const { findings, searched } = await judge(pairing, [{ scopes, observed }]);
  return { findings: findings[0], searched };
}

async function knownHeads(run: Run, scope: SlotSide, { takes }: ComparedSlot): Promise<number | null> {
  if (!holdsTuples(run)) return null;
  await prepareUses(run, scope);
  return sum(Array.from(headCounts(run, scope), ([head, count]) => (isKnownHead(takes, head) ? count : 0)));
}
