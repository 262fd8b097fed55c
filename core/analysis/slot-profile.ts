import { isSubject } from '../corpus/slot-names.ts';
import { sum } from '../corpus/totals.ts';
import type { Run } from '../run/run.ts';
import { attestedPreference, attestedWords } from './attested.ts';
import { isKnownHead } from './keys.ts';
import { expectedIn, slotNameOf, type Takes } from './mixture.ts';
import { type HeadScope, holdsTuples } from './scope.ts';
import { fillersOf, LEAST_OBSERVED_SHARE, type SlotLabel } from './slot-labels.ts';
import { headCounts } from './uses.ts';

/** What a filler holds of a slot's heads. A subject gets one word in a pattern, which must speak for more of them. */
const LEAST_SHARE = { subject: 0.3, other: 0.08 };

/** What a scope's slot takes. */
export interface SlotProfile {
  label: SlotLabel;
  /** The count of each head that the model knows. Empty without tuples. */
  heads: Map<string, number>;
  /** Their sum, or null without tuples. */
  observed: number | null;
  takes: Takes;
}

export function slotProfile(run: Run, scope: HeadScope): SlotProfile {
  const all = holdsTuples(run) ? headCounts(run, scope) : new Map<string, number>();
  const general = expectedIn(run, scope);
  const heads = new Map<string, number>();
  all.forEach((count, head) => isKnownHead(general, head) && heads.set(head, count));
  const observed = run.tuples && sum([...heads.values()]);
  const thin = (observed ?? Infinity) < sum([...all.values()]) * LEAST_OBSERVED_SHARE;
  const name = slotNameOf(run.model, scope);
  const { takes, ...fillers } =
    !run.tuples || scope.basis === 'model'
      ? { takes: general, ...fillersOf(general) }
      : 'words' in general
        ? attestedWords(general, heads)
        : attestedPreference(general, heads, LEAST_SHARE[isSubject(name) ? 'subject' : 'other']);
  return { label: { name, thin, ...fillers }, heads, observed, takes };
}
