import { cached } from '../../base/cached.ts';
import { isSubject } from '../../corpus/slot-names.ts';
import { slotNames } from '../../corpus/tuples.ts';
import type { Note } from '../../run/notes.ts';
import type { Run } from '../../run/run.ts';
import { buildPattern, isNamed, patternText } from '../pattern.ts';
import { withTexts } from '../readings/edit.ts';
import type { SlotLabel } from '../slot-labels.ts';
import { slotProfile } from '../slot-profile.ts';
import { LEAST_FRAME_SHARE, type Reading } from './reading.ts';
import { weighFrames } from './verb-frames.ts';

/** A part has this share of its verb, unless it is the first or has a name. */
const LEAST_SHARE = 0.01;

type Part = Pick<Reading, 'share' | 'pattern' | 'label' | 'frames' | 'slots'> & { clusters: number[] };

const partsOf = cached(16, (run: Run, verb: string, named: number[]): Part[] => {
  const { total } = weighFrames(run, { verb });
  const parts = Array.from(run.model.clusterProb, (_, cluster) => ({
    cluster,
    weight: weighFrames(run, { verb, clusters: [cluster] }).total,
  }))
    .sort((a, b) => b.weight - a.weight)
    .filter(
      ({ cluster, weight }, rank) =>
        weight > 0 && (rank === 0 || weight >= total * LEAST_SHARE || named.includes(cluster)),
    )
    .map(({ cluster }) => partIn(run, verb, [cluster], total));

  const groups: Part[][] = [];
  for (const part of parts) {
    const group = groups.find(([first]) => readsAlike(first, part));
    if (group) group.push(part);
    else groups.push([part]);
  }
  return groups
    .map((group) =>
      group.length > 1
        ? partIn(
            run,
            verb,
            group.flatMap(({ clusters }) => clusters),
            total,
          )
        : group[0],
    )
    .sort((a, b) => b.share - a.share);
});

/** For a run without tuples: the verb's part in each cluster, or in several in which it reads alike. */
export function modelReadings(run: Run, verb: string, notes: readonly Note[]): Reading[] {
  const own = notes.filter((note) => note.verb === verb);
  const parts = partsOf(
    run,
    verb,
    own.map(({ cluster }) => cluster),
  );
  const homeOf = (note: Note) => parts.find(({ clusters }) => clusters.includes(note.cluster)) ?? parts[0];
  return parts.map((each) => {
    const { clusters, ...part } = each;
    const its = own.filter((note) => homeOf(note) === each);
    return {
      id: `cluster ${clusters[0]}`,
      scope: { clusters },
      owner: { cluster: its.at(0)?.cluster ?? clusters[0], verb },
      ...its.reduce(withTexts, { name: '', note: '' }),
      hidden: false,
      tokens: null,
      isReworded: false,
      ...part,
    };
  });
}

/** They have one main frame, and each slot has one first filler. The smaller one's subject may say nothing. */
function readsAlike(larger: Part, smaller: Part): boolean {
  const lead = (slot: SlotLabel) => (isNamed(slot) ? slot.fillers[0].name : undefined);
  return (
    larger.frames[0].name === smaller.frames[0].name &&
    smaller.slots
      .slice(0, slotNames(smaller.frames[0].name).length)
      .every((slot, at) => lead(slot) === lead(larger.slots[at]) || (isSubject(slot.name) && !lead(slot)))
  );
}

function partIn(run: Run, verb: string, clusters: number[], verbTotal: number): Part {
  const { frames: all, total } = weighFrames(run, { verb, clusters });
  const frames = all
    .map(([name, weight]) => ({ name, share: weight / total }))
    .filter(({ share }, rank) => rank === 0 || share >= LEAST_FRAME_SHARE);
  const describe = (slot: string | number, frame?: string) => ({
    ...slotProfile(run, { verb, clusters, frame, slot }).label,
    nouns: [],
  });
  // Heads from other frames would make a pattern that nobody says, such as "take place to hospital".
  const mainSlots = slotNames(frames[0].name);
  const main = mainSlots.map((slot, at) =>
    describe(mainSlots.indexOf(slot) === mainSlots.lastIndexOf(slot) ? slot : at, frames[0].name),
  );
  const others = [...new Set(frames.flatMap(({ name }) => slotNames(name)))].filter(
    (slot) => !mainSlots.includes(slot),
  );
  const pattern = buildPattern(verb, main);
  return {
    clusters,
    share: total / verbTotal,
    pattern,
    label: patternText(pattern),
    frames,
    slots: [...main, ...others.map((slot) => describe(slot))],
  };
}
