import { cached } from '../../base/cached.ts';
import { isOblique } from '../../corpus/obliques.ts';
import { sum } from '../../corpus/totals.ts';
import { slotNames } from '../../corpus/tuples.ts';
import { leavesSlotOpen, lookUp } from '../../hierarchy/look-up.ts';
import { shorteningOf } from '../../model/modelled.ts';
import { holdsTuples, type Source } from '../evidence.ts';
import { isSubject } from '../pattern.ts';
import { mixedPreference, type Preference } from '../preference.ts';
import { conceptFillers, LEAST_OBSERVED_SHARE, type SlotLabel, wordFillers } from '../slot-labels.ts';
import type { SlotWords } from '../slot-words.ts';
import { attestedPreference, attestedWords } from './attested.ts';
import { framesWith, scopeKey, verbPreference, type VerbScope, type VerbSlot, verbWords } from './mixture.ts';
import { headCounts } from './uses.ts';

/** What a filler holds of a slot's heads. A subject gets one word in a pattern, which must speak for more of them. */
const LEAST_SHARE = { subject: 0.3, other: 0.08 };

/** The verb's own heads, smoothed by the model; or the model alone, which is all that a run without tuples has. */
export type Basis = 'attested' | 'model';

/** What a verb's slot takes. */
export interface SlotProfile {
  label: SlotLabel;
  /** The count of each head that the model knows. Empty without tuples. */
  heads: Map<string, number>;
  /** Their sum, or null without tuples. */
  observed: number | null;
  /** A slot without a hierarchy has words. */
  takes: Preference | SlotWords;
}

export function slotProfile(run: Source, wanted: VerbSlot & { basis?: Basis }): SlotProfile {
  const all = holdsTuples(run) ? headCounts(run, wanted) : new Map<string, number>();
  const general = expectedIn(run, wanted);
  const isKnown = (head: string) =>
    'words' in general ? !leavesSlotOpen(head) : lookUp(general.hierarchy, head) >= 0;
  const heads = new Map([...all].filter(([head]) => isKnown(head)));
  const observed = run.tuples && sum([...heads.values()]);

  const thin = (observed ?? Infinity) < sum([...all.values()]) * LEAST_OBSERVED_SHARE;
  const { takes, ...fillers } = describe(
    general,
    wanted.slot,
    run.tuples && wanted.basis !== 'model' ? heads : null,
  );
  return { label: { name: wanted.slot, thin, ...fillers }, heads, observed, takes };
}

/** What the model expects of a slot, in a frame of the corpus. Of an oblique that it has lost, it expects any noun. */
export function expectedIn(run: Source, wanted: VerbSlot): Preference | SlotWords {
  return expectations(run, scopeKey(wanted), wanted.slot);
}

const expectations = cached(32, (run: Source, scope: string, slot: string): Preference | SlotWords => {
  const { model } = run;
  const wanted = { ...(JSON.parse(scope) as VerbScope), slot };
  const { verb, frame } = wanted;
  const modelled = {
    ...wanted,
    frame: (frame && holdsTuples(run) && shorteningOf(run).frame(verb, frame)) || frame,
  };
  const takes = verbPreference(model, modelled) ?? verbWords(model, modelled);
  const isKept = modelled.frame
    ? slotNames(modelled.frame).includes(slot)
    : framesWith(model, slot).length > 0;
  const isLost = isOblique(slot) && !isKept;
  return isLost && model.prior ? mixedPreference(model.prior, []) : takes;
});

function describe(takes: SlotProfile['takes'], slot: string, heads: Map<string, number> | null) {
  if ('words' in takes) return heads ? attestedWords(takes, heads) : { takes, ...wordFillers(takes) };
  return heads
    ? attestedPreference(takes, heads, LEAST_SHARE[isSubject(slot) ? 'subject' : 'other'])
    : { takes, ...conceptFillers(takes) };
}
