import { addTo, largestFirst } from '../../base/tally.ts';
import { slotNames } from '../../corpus/tuples.ts';
import type { Run } from '../../run/run.ts';
import { type AttestedNoun, nounsByRow } from '../attested-nouns.ts';
import { highest } from '../highest.ts';
import { preferenceTree } from '../preference-tree.ts';
import type { Scoring } from '../ranking.ts';
import type { Basis } from '../scope.ts';
import { type SlotLabel, tellingness } from '../slot-labels.ts';
import { slotProfile } from '../slot-profile.ts';
import type { TreeRow } from '../tree-rows.ts';
import type { Opening } from '../tree.ts';
import { type VerbScope, weighFrames } from './verb-frames.ts';

const MOST_SLOTS = 5;
const LEAST_SLOT_SHARE = 0.03;
const MOST_USES = 0.5;

export interface VerbSlotDetail {
  /** The commonest slots of the verb, reading or frame. */
  slots: SlotLabel[];
  /** The one that `rows` are of. */
  slot: string;
  /** The count of its known heads, or null where the run holds no tuples. */
  observed: number | null;
  rows: TreeRow[];
  /** By row. Null where the run holds no tuples, or the rows are words already. */
  nouns: [row: string, nouns: AttestedNoun[]][] | null;
}

/** Each slot's share of the uses, the commonest first. */
export function slotShares(run: Run, scope: VerbScope): [slot: string, share: number][] {
  const { frames, total } = weighFrames(run, { ...scope, slot: null });
  const shares = new Map<string, number>();
  for (const [frame, weight] of frames) {
    for (const slot of new Set(slotNames(frame))) addTo(shares, slot, weight / total);
  }
  return largestFirst(shares);
}

/** Without a slot, it takes the object if most uses have one, and else the slot that says most. */
export async function verbSlotDetail(
  run: Run,
  wanted: VerbScope & Scoring & { slot: string | null; basis: Basis; openings: Opening[] },
): Promise<VerbSlotDetail> {
  const shares: [string, number][] = wanted.frame
    ? [...new Set(slotNames(wanted.frame))].map((slot) => [slot, 1])
    : slotShares(run, wanted).filter(
        ([slot, share], rank) => slot === wanted.slot || (rank < MOST_SLOTS && share >= LEAST_SLOT_SHARE),
      );
  if (shares.length === 0) return { slots: [], slot: '', observed: null, rows: [], nouns: null };
  const profiles = shares.map(([slot]) => slotProfile(run, { ...wanted, slot }));
  const chosen = wanted.slot ?? shares.find(([slot, share]) => slot === 'obj' && share > MOST_USES)?.[0];
  const interest = profiles.map(({ label }, at) =>
    label.name === chosen ? Infinity : tellingness(label, shares[at][1]),
  );
  const { label, heads, observed, takes } = profiles[highest(interest, 1)[0]];
  const detail = { slots: profiles.map((profile) => profile.label), slot: label.name, observed };
  const rows = preferenceTree(takes, wanted, wanted.openings);
  return {
    ...detail,
    rows,
    nouns: 'words' in takes ? null : run.tuples && (await nounsByRow(takes, heads, rows)),
  };
}
