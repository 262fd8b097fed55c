import { addTo } from '../base/tally.ts';
import { coreOf, forEachVerbFrame, ObliqueCounts } from './obliques.ts';
import { Shortening } from './shorten.ts';
import { commonestFirst, totalsBy } from './totals.ts';
import type { Tuples } from './tuples.ts';

const COMMON_FRAMES = 100;
/** Each frame costs time in training, however rare it is. */
const MOST_SELECTED_FRAMES = 40;
/** A verb clearly selects an oblique that it has this often in one frame, and this surely above chance. */
const SELECTED = { tokens: 5, share: 0.1, selection: 2 };

/** The table that a new model is trained on. With a frame limit, the user has chosen the frames. */
export function tuplesToTrain(tuples: Tuples, frameLimit: number | null, alsoFrames: string[] = []): Tuples {
  if (frameLimit) return tuples;
  return new Shortening(tuples, [...new Set([...chooseFrames(tuples), ...alsoFrames])].sort()).table();
}

/**
 * The frames that a model of these tuples may have: the commonest, those with an oblique that some verb clearly
 * selects, and those with no oblique to drop. All others are shortened to one of these.
 */
export function chooseFrames(tuples: Tuples): string[] {
  const { frames } = tuples;
  if (frames.length <= COMMON_FRAMES) return frames;
  const common = commonestFirst(totalsBy(tuples, 'frame'))
    .slice(0, COMMON_FRAMES)
    .map((frame) => frames[frame]);
  const selected = selectedFrames(tuples).filter((frame) => !common.includes(frame));
  const cores = frames.map((frame) => coreOf(frame));
  return [...new Set([...common, ...selected.slice(0, MOST_SELECTED_FRAMES), ...cores])].sort();
}

/** Frames with one oblique, first those that matter most to the verbs that select them. */
function selectedFrames(tuples: Tuples): string[] {
  const counts = new ObliqueCounts(tuples);
  const singles = tuples.frames.map((frame, at) => counts.obliques[at].map((slot) => coreOf(frame, slot)));
  const tokensByFrame = new Map(singles.flat().map((frame) => [frame, new Map<number, number>()]));
  forEachVerbFrame(tuples, (verb, frame, tokens) => {
    counts.obliques[frame].forEach((slot, at) => {
      if (counts.selection(verb, slot) < SELECTED.selection) return;
      const byVerb = tokensByFrame.get(singles[frame][at])!;
      addTo(byVerb, verb, tokens);
    });
  });
  const weighed = Array.from(tokensByFrame, ([frame, byVerb]) => {
    let weight = 0;
    for (const [verb, tokens] of byVerb) {
      const share = tokens / counts.verbTokens[verb];
      if (tokens >= SELECTED.tokens && share >= SELECTED.share) weight += tokens * share;
    }
    return { frame, weight };
  });
  return weighed
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ frame }) => frame);
}
