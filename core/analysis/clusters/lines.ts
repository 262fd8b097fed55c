import { largestFirst } from '../../base/tally.ts';
import { sum } from '../../corpus/totals.ts';
import { NONE } from '../../hierarchy/words.ts';
import type { Run } from '../../run/run.ts';
import { type RankedFrame, rankFrames } from '../frames.ts';
import { buildPattern, type PatternPart, patternText } from '../pattern.ts';
import { knownHeads, plainFillers } from '../plain/fillers.ts';
import { holdsTuples } from '../scope.ts';
import { labelSlots, LEAST_OBSERVED_SHARE, type SlotLabel } from '../slot-labels.ts';
import { attestedHeadsOf } from './attested-heads.ts';
import { constructionShares, frameConstructions, PREPOSITIONAL } from './constructions.ts';

/** How far down a cluster's verbs and frames to look for a line. */
const TRIED = { verbs: 4, frames: 4 };
/** A later frame is tried if it is this likely beside the first. */
const LEAST_FRAME_ODDS = 0.25;
const LEAST_TOKENS = 0.5;
/** Of the heads that are spoken. Where "it" and "this" are more, the few nouns misdescribe the slot: HUMAN seem that. */
const LEAST_KNOWN_SHARE = 0.3;

/**
 * Gives clusters their lines, one after another. A line is what the cluster's most relevant verb takes there, in the
 * cluster's likeliest frame. Where most of the cluster is
 * spread over prepositions, theirs go first: "live in PLACE".
 * Where that is unattested, or is an earlier cluster's line, the next verb or frame is tried.
 * A run without tuples has only what its model expects.
 */
export function lineMaker(run: Run): (cluster: number, verbs: string[]) => PatternPart[] {
  const { model } = run;
  const headsOf = holdsTuples(run) && attestedHeadsOf(run);
  const taken = new Set<string>();

  function attestedSlots(cluster: number, verb: string, frame: number): SlotLabel[] | null {
    if (!headsOf) return labelSlots(model, cluster, frame);
    const { tokens, slots } = headsOf(cluster, verb, frame);
    if (tokens < LEAST_TOKENS) return null;
    return model.frames[frame].slots.map(({ name, kind }, slot) => {
      const { heads, standIns } = slots[slot];
      const hierarchy = kind === 'nominal' ? (model.prior?.hierarchy ?? null) : null;
      const known = sum([...knownHeads(hierarchy, heads).values()]);
      const spoken = tokens - (heads.get(NONE) ?? 0);
      const thin =
        kind === 'ignored' ||
        known < Math.max(LEAST_TOKENS, tokens * LEAST_OBSERVED_SHARE, spoken * LEAST_KNOWN_SHARE);
      return { name, thin, strength: 0, fillers: plainFillers(hierarchy, heads, standIns) };
    });
  }

  return (cluster, verbs) => {
    const [[construction]] = largestFirst(constructionShares(model, cluster));
    const weightOf = ({ frame, probability }: RankedFrame) =>
      probability *
      (construction === PREPOSITIONAL && frameConstructions(model)[frame] === construction
        ? 1 / LEAST_FRAME_ODDS
        : 1);
    const frames = rankFrames(model, cluster, TRIED.frames).sort((a, b) => weightOf(b) - weightOf(a));
    let first: PatternPart[] | undefined;
    for (const { frame, probability } of frames) {
      if (first && probability < frames[0].probability * LEAST_FRAME_ODDS) continue;
      for (const verb of verbs.slice(0, TRIED.verbs)) {
        const slots = attestedSlots(cluster, verb, frame);
        if (!slots) continue;
        const line = buildPattern(verb, slots);
        first ??= line;
        if (taken.has(patternText(line))) continue;
        taken.add(patternText(line));
        return line;
      }
    }
    return first ?? [{ kind: 'verb', text: verbs[0] }];
  };
}
